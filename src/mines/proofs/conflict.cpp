#include "mines/proofs/conflict.hpp"

#include <algorithm>
#include <bit>

#include "core/counted.hpp"
#include "mines/proofs/refuter.hpp"
#include "mines/proofs/wording.hpp"

namespace gridsolve::mines {
namespace {

/// All numbers that say something, or just one if it cannot hold by itself.
std::vector<Cell> suspects(const Knowledge& given) {
  std::optional<Cell> absurd;
  given.grid().for_each_spot([&](Spot spot) {
    if (absurd || given.status(spot) != Status::open) return;
    const int needed = given.mines_needed(spot);
    if (needed < 0 || needed > std::popcount(given.undecided_around(spot))) {
      absurd = given.grid().cell(spot);
    }
  });
  return absurd ? std::vector{*absurd} : clue_cells(given);
}

std::string cause(const Position& position, const Knowledge& given, const Evidence& evidence,
                  const Names& names) {
  const std::string numbers = names.numbers(evidence.clues);
  if (evidence.uses_mine_count) {
    const int flags = static_cast<int>(given.mines().size());
    const std::string count = "the mine count of " + std::to_string(*position.mine_count);
    if (!evidence.clues.empty()) return count + " conflicts with " + numbers;
    if (flags > *position.mine_count) return count + " is less than the " + counted(flags, "flag");
    return count + " does not fit in " + counted(given.undecided_count() + flags, "hidden cell");
  }
  if (evidence.clues.size() > 1) {
    return numbers + (evidence.clues.size() == 2 ? " cannot both hold" : " cannot all hold");
  }
  const Spot spot = given.grid().spot(evidence.clues.front());
  const int flags = std::popcount(given.around(spot, Status::mine));
  if (given.mines_needed(spot) < 0) return numbers + " touches " + counted(flags, "flag");
  const int hidden = std::popcount(given.undecided_around(spot)) + flags;
  if (hidden == 0) return numbers + " has no hidden neighbour";
  return numbers + " has only " + counted(hidden, "hidden neighbour");
}

}  // namespace

void throw_conflict(const Position& position, const AnalysisOptions& options,
                    const Execution& execution) {
  const Knowledge given(position, options.trust_flags);
  // However small the budget for the odds, an everyday conflict gets named.
  Budget budget(std::max(options.budget, Counter::default_budget), &execution);
  Refuter refuter(position, options.trust_flags, budget);
  Evidence evidence{suspects(given)};
  evidence.uses_mine_count = position.mine_count && !refuter.proves(evidence, std::nullopt);
  refuter.minimize(evidence, std::nullopt);

  const char* const advice = given.mines().empty() ? "" : "; a trusted flag may be wrong";
  throw ImpossiblePosition(
      "no layout of mines fits: " +
          cause(position, given, evidence, Names(position, options.count_from)) + advice,
      evidence.clues, evidence.uses_mine_count);
}

}  // namespace gridsolve::mines
