#include "mines/proofs/refuter.hpp"

#include <algorithm>

namespace gridsolve::mines {
namespace {

constexpr std::uint64_t cells_per_step = 16;
constexpr std::uint64_t steps_per_tested_clue = 2;
/// Among so few clues most are needed, so trying to drop several at once does not pay.
constexpr std::size_t most_dropped_singly = 6;

}  // namespace

std::vector<Spot> all_clues(const Knowledge& knowledge) {
  std::vector<Spot> clues;
  knowledge.grid().for_each_spot([&](Spot spot) {
    if (knowledge.is_clue(spot)) clues.push_back(spot);
  });
  return clues;
}

Refuter::Refuter(const Premises& premises, Budget& budget)
    : premises_(premises), grid_(premises.grid()), budget_(budget), deducer_(0, 0) {
  execution_.progress = [&budget](double) { budget.report(); };
  deducer_.counter().set_execution(&execution_);
}

Area Refuter::area_of(const Evidence& evidence, std::optional<Claim> claim) const {
  const Area board{{0, 0}, {grid_.rows() - 1, grid_.columns() - 1}};
  if (evidence.uses_mine_count) return board;
  Area area{board.last, board.first};
  const auto include = [&](Cell cell) {
    area.first = {std::min(area.first.row, cell.row - 1),
                  std::min(area.first.column, cell.column - 1)};
    area.last = {std::max(area.last.row, cell.row + 1),
                 std::max(area.last.column, cell.column + 1)};
  };
  for (const Spot clue : evidence.clues) include(grid_.cell(clue));
  if (claim) include(grid_.cell(claim->spot));
  return {
      {std::max(area.first.row, board.first.row), std::max(area.first.column, board.first.column)},
      {std::min(area.last.row, board.last.row), std::min(area.last.column, board.last.column)}};
}

bool Refuter::proves(const Evidence& evidence, std::optional<Claim> claim) {
  if (evidence.clues.empty() && !evidence.uses_mine_count) return false;
  const Area area = area_of(evidence, claim);
  const std::uint64_t cells =
      (area.last.row - area.first.row + 1) * (area.last.column - area.first.column + 1);
  ran_out_ = ran_out_ ||
             !budget_.spend(cells / cells_per_step + steps_per_tested_clue * evidence.clues.size());
  if (ran_out_) return false;

  deducer_.load_unnumbered(premises_.position, true, area);
  if (evidence.uses_mine_count) {
    deducer_.set_mine_count(premises_.position.mine_count);
    deducer_.set_crop(premises_.crop);
  }
  const auto spot_of = [&](Spot spot) {
    const Cell cell = grid_.cell(spot);
    return deducer_.grid().spot({cell.row - area.first.row, cell.column - area.first.column});
  };
  if (claim && claim->is_mine) deducer_.mark_safe(spot_of(claim->spot));
  if (claim && !claim->is_mine) deducer_.mark_mine(spot_of(claim->spot));
  for (const Spot clue : evidence.clues) {
    deducer_.open(spot_of(clue), number_of(premises_.position.at(grid_.cell(clue))));
  }

  Counter& counter = deducer_.counter();
  counter.set_budget(budget_.left());
  const std::uint64_t spent_before = counter.spent();
  const bool is_refuted = !deducer_.is_possible();
  ran_out_ = !budget_.spend(counter.spent() - spent_before) || !(is_refuted || deducer_.complete());
  return is_refuted;
}

void Refuter::minimize(Evidence& evidence, std::optional<Claim> claim) {
  minimize(evidence, claim, 0, evidence.clues.size());
}

std::size_t Refuter::minimize(Evidence& evidence, std::optional<Claim> claim, std::size_t first,
                              std::size_t count) {
  if (count == 0 || ran_out_) return count;
  if (count == 1 || count > most_dropped_singly) {
    const auto begin = evidence.clues.begin() + static_cast<std::ptrdiff_t>(first);
    fewer_.uses_mine_count = evidence.uses_mine_count;
    fewer_.clues.assign(evidence.clues.begin(), begin);
    fewer_.clues.insert(fewer_.clues.end(), begin + static_cast<std::ptrdiff_t>(count),
                        evidence.clues.end());
    if (proves(fewer_, claim)) {
      evidence.clues.swap(fewer_.clues);
      return 0;
    }
    if (count == 1) return 1;
  }
  const std::size_t kept = minimize(evidence, claim, first, count / 2);
  return kept + minimize(evidence, claim, first + kept, count - count / 2);
}

}  // namespace gridsolve::mines
