#include "mines/proofs/step.hpp"

#include <algorithm>
#include <array>
#include <iterator>

namespace gridsolve::mines {
namespace {

using Sides = std::array<std::vector<Spot>, 2>;

std::vector<Spot> without(const std::vector<Spot>& cells, const std::vector<Spot>& others) {
  std::vector<Spot> rest;
  std::set_difference(cells.begin(), cells.end(), others.begin(), others.end(),
                      std::back_inserter(rest));
  return rest;
}

/// Splits connected clues so that no two on one side share a cell, if that can be done.
std::optional<Sides> split_into_sides(const Knowledge& known, std::vector<Spot> clues) {
  constexpr int unplaced = -1;
  std::sort(clues.begin(), clues.end());
  std::vector<int> side_of(clues.size(), unplaced);
  std::vector<std::size_t> queue{0};
  side_of[0] = 0;
  Sides sides;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Spot clue = clues[queue[next]];
    const int side = side_of[queue[next]];
    sides[side].push_back(clue);
    for (const Spot cell : cells_touched(known, {clue})) {
      for (const int step : known.grid().steps()) {
        const auto other = std::lower_bound(clues.begin(), clues.end(), cell + step);
        if (other == clues.end() || *other != cell + step || *other == clue) continue;
        const auto index = static_cast<std::size_t>(other - clues.begin());
        if (side_of[index] == side) return std::nullopt;
        if (side_of[index] == unplaced) queue.push_back(index);
        side_of[index] = 1 - side;
      }
    }
  }
  if (queue.size() < clues.size() || sides[1].empty()) return std::nullopt;
  for (std::vector<Spot>& side : sides) std::sort(side.begin(), side.end());
  return sides;
}

}  // namespace

std::vector<Spot> cells_touched(const Knowledge& known, const std::vector<Spot>& clues) {
  std::vector<Spot> cells;
  for (const Spot clue : clues) {
    known.grid().for_each_neighbour(clue, known.undecided_around(clue),
                                    [&](Spot cell) { cells.push_back(cell); });
  }
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

int mines_needed(const Knowledge& known, const std::vector<Spot>& clues) {
  int mines = 0;
  for (const Spot clue : clues) mines += known.mines_needed(clue);
  return mines;
}

std::optional<Step> find_balance(const Knowledge& known, const std::vector<Spot>& clues) {
  const std::optional<Sides> sides = split_into_sides(known, clues);
  if (!sides) return std::nullopt;
  for (const int side : {0, 1}) {
    Step step{Step::Kind::balance, (*sides)[side], (*sides)[1 - side]};
    const std::vector<Spot> cells = cells_touched(known, step.clues);
    const std::vector<Spot> limited = cells_touched(known, step.limits);
    step.mines = without(cells, limited);
    step.safe = without(limited, cells);
    const int surplus = mines_needed(known, step.clues) - mines_needed(known, step.limits);
    const bool decides = !step.mines.empty() || !step.safe.empty();
    if (decides && surplus == static_cast<int>(step.mines.size())) return step;
  }
  return std::nullopt;
}

}  // namespace gridsolve::mines
