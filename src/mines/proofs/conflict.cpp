#include "mines/proofs/conflict.hpp"

#include <algorithm>
#include <bit>

#include "core/counted.hpp"
#include "mines/proofs/refuter.hpp"

namespace gridsolve::mines {
namespace {

/// All numbers that say something, or just one if it cannot hold by itself.
std::vector<Spot> suspects(const Knowledge& given) {
  std::optional<Spot> absurd;
  given.grid().for_each_spot([&](Spot spot) {
    if (absurd || given.status(spot) != Status::open) return;
    const int needed = given.mines_needed(spot);
    if (needed < 0 || needed > std::popcount(given.undecided_around(spot))) {
      absurd = spot;
    }
  });
  return absurd ? std::vector{*absurd} : all_clues(given);
}

std::string some_numbers(const Premises& premises, std::vector<Spot> clues) {
  constexpr std::size_t longest_list = 12;
  if (clues.size() <= longest_list) return premises.name_numbers(clues);
  const auto others = static_cast<int>(clues.size() - (longest_list - 2));
  clues.resize(longest_list - 2);
  return premises.name_numbers(clues) + ", with " + counted(others, "more number");
}

std::string cause(const Premises& premises, const Knowledge& given, const Evidence& evidence) {
  const std::string numbers = some_numbers(premises, evidence.clues);
  if (evidence.uses_mine_count) {
    const int flags = static_cast<int>(given.mines().size());
    const int mines = *given.mine_count();
    const std::string count = given.crop() ? "the limit of " + counted(mines, "mine") + " in view"
                                           : "the mine count of " + std::to_string(mines);
    if (!evidence.clues.empty()) return count + " conflicts with " + numbers;
    if (flags > mines) return count + " is less than the " + counted(flags, "flag");
    return count + " does not fit in " + counted(given.undecided_count() + flags, "hidden cell");
  }
  if (evidence.clues.size() > 1) {
    return numbers + (evidence.clues.size() == 2 ? " cannot both hold" : " cannot all hold");
  }
  const Spot spot = evidence.clues.front();
  const int flags = std::popcount(given.around(spot, Status::mine));
  if (given.mines_needed(spot) < 0) return numbers + " touches " + counted(flags, "flag");
  const int hidden = std::popcount(given.undecided_around(spot)) + flags;
  if (hidden == 0) return numbers + " has no hidden neighbour";
  return numbers + " has only " + counted(hidden, "hidden neighbour");
}

}  // namespace

ImpossiblePosition find_conflict(const Premises& premises, std::uint64_t steps,
                                 const Execution& execution) {
  const Knowledge given = premises.knowledge();
  // However small the budget for the odds, an everyday conflict gets named.
  Budget budget(std::max(steps, Counter::default_budget), &execution);
  Refuter refuter(premises, budget);
  Evidence evidence{suspects(given)};
  evidence.uses_mine_count = given.mine_count() && !refuter.proves(evidence, std::nullopt);
  refuter.minimize(evidence, std::nullopt);

  const char* const advice = given.mines().empty() ? "" : "; a trusted flag may be wrong";
  return {"no layout of mines fits: " + cause(premises, given, evidence) + advice,
          premises.in_view(evidence.clues), evidence.uses_mine_count};
}

}  // namespace gridsolve::mines
