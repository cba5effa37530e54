#include "mines/proofs/step_finder.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace gridsolve::mines {
namespace {

/// The clues that share an undecided cell with a clue, the nearest first.
std::vector<Spot> partners_of(const Knowledge& known, Spot clue) {
  const PaddedGrid& grid = known.grid();
  std::vector<Spot> partners;
  for (const Spot cell : cells_touched(known, {clue})) {
    grid.for_each_neighbour(cell, known.around(cell, Status::open), [&](Spot other) {
      if (other != clue) partners.push_back(other);
    });
  }
  const auto rank = [&](Spot other) {
    return std::pair(walking_distance(grid.cell(clue), grid.cell(other)), other);
  };
  std::sort(partners.begin(), partners.end(), [&](Spot a, Spot b) { return rank(a) < rank(b); });
  partners.erase(std::unique(partners.begin(), partners.end()), partners.end());
  return partners;
}

}  // namespace

void StepFinder::Agenda::add(Spot clue) {
  if (!is_waiting_[clue]) waiting_.push_back(clue);
  is_waiting_[clue] = true;
}

std::optional<Spot> StepFinder::Agenda::take() {
  if (waiting_.empty()) return std::nullopt;
  const Spot clue = waiting_.front();
  waiting_.pop_front();
  is_waiting_[clue] = false;
  return clue;
}

StepFinder::StepFinder(const Position& position, bool trust_flags, std::vector<Claim> goals,
                       Budget& budget)
    : known_(position, trust_flags),
      reduced_(position),
      budget_(budget),
      refuter_(reduced_, true, budget),
      goals_(std::move(goals)),
      for_singles_(known_.grid().size()),
      for_pairs_(known_.grid().size()),
      is_reached_(known_.grid().size()) {
  if (!trust_flags) {
    std::replace(reduced_.tiles.begin(), reduced_.tiles.end(), Tile::flagged, Tile::hidden);
  }
  for (const Cell clue : clue_cells(known_)) for_singles_.add(known_.grid().spot(clue));
}

std::optional<Step> StepFinder::next() {
  if (auto step = next_single()) return step;
  if (auto step = next_pair()) return step;
  if (auto step = next_argument()) return step;
  search_arguments();
  if (auto step = next_argument()) return step;
  return next_by_count();
}

void StepFinder::apply(const Step& step) {
  for (const Spot spot : step.mines) decide(spot, true);
  for (const Spot spot : step.safe) decide(spot, false);
}

void StepFinder::decide(Spot spot, bool is_mine) {
  is_mine ? known_.mark_mine(spot) : known_.mark_safe(spot);
  const Cell cell = known_.grid().cell(spot);
  reduced_.tiles[cell.row * reduced_.columns + cell.column] =
      is_mine ? Tile::flagged : number_tile(0);
  known_.grid().for_each_neighbour(spot, known_.around(spot, Status::open),
                                   [&](Spot clue) { for_singles_.add(clue); });
}

bool StepFinder::is_undecided(Cell cell) const {
  return known_.status(known_.grid().spot(cell)) == Status::undecided;
}

std::optional<Step> StepFinder::next_single() {
  while (const auto clue = for_singles_.take()) {
    if (!known_.is_clue(*clue)) continue;
    const int needed = known_.mines_needed(*clue);
    if (needed != 0 && needed != std::popcount(known_.undecided_around(*clue))) {
      for_pairs_.add(*clue);
      continue;
    }
    Step step{Step::Kind::single, {*clue}};
    (needed == 0 ? step.safe : step.mines) = cells_touched(known_, step.clues);
    return step;
  }
  return std::nullopt;
}

std::optional<Step> StepFinder::next_pair() {
  constexpr std::uint64_t steps_per_pair = 20;
  while (const auto clue = for_pairs_.take()) {
    for (const Spot partner : partners_of(known_, *clue)) {
      budget_.pass_time(steps_per_pair);
      if (auto step = find_balance(known_, {*clue, partner})) {
        for_pairs_.add(*clue);
        return step;
      }
    }
  }
  return std::nullopt;
}

Step StepFinder::step_of(Step::Kind kind, const Argument& argument) const {
  Step step{kind};
  for (const Cell clue : argument.evidence.clues) step.clues.push_back(known_.grid().spot(clue));
  std::sort(step.clues.begin(), step.clues.end());
  (argument.claim.is_mine ? step.mines : step.safe)
      .assign(1, known_.grid().spot(argument.claim.cell));
  return step;
}

std::optional<Step> StepFinder::next_argument() {
  while (!arguments_.empty() && !is_undecided(arguments_.back().claim.cell)) arguments_.pop_back();
  if (arguments_.empty()) return std::nullopt;
  Argument argument = std::move(arguments_.back());
  arguments_.pop_back();
  // The steps since it was found may have made some of its clues needless.
  refuter_.minimize(argument.evidence, argument.claim);
  Step step = step_of(Step::Kind::chain, argument);
  if (auto balance = find_balance(known_, step.clues)) return balance;
  if (auto chain = find_chain(known_, step)) {
    step.chain = std::move(*chain);
    return step;
  }
  return all_settled_by(step, argument);
}

Step StepFinder::all_settled_by(const Step& first, const Argument& argument) {
  Step step{Step::Kind::cases, first.clues};
  for (const Spot spot : cells_touched(known_, step.clues)) {
    for (const bool is_mine : {false, true}) {
      const Claim claim{known_.grid().cell(spot), is_mine};
      const bool holds = spot == first.first_decided() ? is_mine == argument.claim.is_mine
                                                       : refuter_.proves(argument.evidence, claim);
      if (holds) (is_mine ? step.mines : step.safe).push_back(spot);
    }
  }
  return step;
}

void StepFinder::search_arguments() {
  std::erase_if(goals_, [&](const Claim& goal) { return !is_undecided(goal.cell); });
  std::vector<Claim> unfinished = goals_;
  for (int reach = 1; arguments_.empty() && !unfinished.empty(); reach += 1 + reach / 2) {
    std::vector<Claim> further;
    for (const Claim& goal : unfinished) {
      if (refuter_.ran_out()) return;
      bool is_cut_short = false;
      Evidence evidence{clues_near(goal.cell, reach, is_cut_short)};
      if (refuter_.proves(evidence, goal)) {
        refuter_.minimize(evidence, goal);
        arguments_.push_back({goal, std::move(evidence)});
      } else if (is_cut_short) {
        further.push_back(goal);
      }
    }
    unfinished = std::move(further);
  }
  std::sort(arguments_.begin(), arguments_.end(), [](const Argument& a, const Argument& b) {
    const std::size_t a_size = a.evidence.clues.size();
    const std::size_t b_size = b.evidence.clues.size();
    return a_size != b_size ? a_size > b_size : b.claim.cell < a.claim.cell;
  });
}

std::vector<Cell> StepFinder::clues_near(Cell cell, int reach, bool& is_cut_short) {
  const PaddedGrid& grid = known_.grid();
  std::vector<Spot> found;
  const auto add_clues_of = [&](Spot spot) {
    grid.for_each_neighbour(spot, known_.around(spot, Status::open), [&](Spot clue) {
      if (!is_reached_[clue]) found.push_back(clue);
      is_reached_[clue] = true;
    });
  };
  add_clues_of(grid.spot(cell));
  std::size_t within = 0;
  for (int ring = 0; ring < reach; ++ring) {
    for (const std::size_t end = found.size(); within < end; ++within) {
      grid.for_each_neighbour(found[within], known_.undecided_around(found[within]), add_clues_of);
    }
  }
  is_cut_short = found.size() > within;
  for (const Spot clue : found) is_reached_[clue] = false;
  std::vector<Cell> clues;
  while (within > 0) clues.push_back(grid.cell(found[--within]));
  return clues;
}

// A goal that touches no clue comes first: its step is the plainest, and decides all its like.
std::optional<Step> StepFinder::next_by_count() {
  if (goals_.empty() || !known_.mine_count()) return std::nullopt;
  const PaddedGrid& grid = known_.grid();
  const auto inner = std::find_if(goals_.begin(), goals_.end(), [&](const Claim& goal) {
    return known_.around(grid.spot(goal.cell), Status::open) == 0;
  });
  Argument argument{inner != goals_.end() ? *inner : goals_.front(), {clue_cells(known_), true}};
  if (!refuter_.proves(argument.evidence, argument.claim)) return std::nullopt;
  refuter_.minimize(argument.evidence, argument.claim);

  Step step = step_of(Step::Kind::mine_count, argument);
  const std::vector<Spot> touched = cells_touched(known_, step.clues);
  const auto is_touched = [&](Spot spot) {
    return std::binary_search(touched.begin(), touched.end(), spot);
  };
  if (is_touched(grid.spot(argument.claim.cell))) return step;
  std::vector<Spot>& decided = argument.claim.is_mine ? step.mines : step.safe;
  decided.clear();
  grid.for_each_spot([&](Spot spot) {
    if (known_.status(spot) == Status::undecided && !is_touched(spot)) decided.push_back(spot);
  });
  return step;
}

}  // namespace gridsolve::mines
