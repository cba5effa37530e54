#include "mines/proofs/patterns.hpp"

#include <bit>
#include <cstdlib>

namespace gridsolve::mines {
namespace {

/// The longer pattern along a wall that begins with a 1 and a 2, or else just "1-2".
const char* pattern_from(const Knowledge& known, Spot one, Spot two) {
  const auto needs = [&](Spot spot, int mines) {
    return known.is_clue(spot) && known.mines_needed(spot) == mines;
  };
  const auto lines_wall = [&](Spot clue) {
    return needs(clue, 2) && std::popcount(known.undecided_around(clue)) == 3;
  };
  const int step = two - one;
  const bool is_straight = std::abs(step) == 1 || std::abs(step) == known.grid().stride();
  if (!is_straight || !lines_wall(two)) return "1-2";
  if (needs(two + step, 1)) return "1-2-1";
  return lines_wall(two + step) && needs(two + 2 * step, 1) ? "1-2-2-1" : "1-2";
}

}  // namespace

std::string pattern_name(const Knowledge& known, const Inference& inference) {
  if (inference.source == the_mine_count || inference.groups.size() != 1) return "";
  const Inference& other = inference.groups.front();
  const Inference& lesser = inference.needed < other.needed ? inference : other;
  const Inference& greater = inference.needed < other.needed ? other : inference;
  if (!other.groups.empty() || lesser.needed != 1 || greater.needed > 2) return "";
  const std::string name =
      greater.needed == 1 ? "1-1" : pattern_from(known, lesser.source, greater.source);
  return name + (inference.has_mines || other.has_mines ? " pattern, less the known mines: "
                                                        : " pattern: ");
}

}  // namespace gridsolve::mines
