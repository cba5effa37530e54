#pragma once

#include <cmath>
#include <cstdlib>
#include <optional>
#include <vector>

#include "gridsolve/mines/position.hpp"

namespace gridsolve::reference {

/// Lists the layouts that fit some of a position's numbers, by trying each cell both ways. Cells
/// that touch none of those numbers are left to the caller.
class LayoutSearch {
 public:
  LayoutSearch(const mines::Position& position, const std::vector<Cell>& clues, bool trust_flags)
      : clues_of_(position.tiles.size()), layout(position.tiles.size()) {
    for (const Cell clue : clues) {
      needed_.push_back(mines::number_of(position.at(clue)));
      room_.push_back(0);
    }
    for (int cell = 0; cell < static_cast<int>(position.tiles.size()); ++cell) {
      if (mines::is_open(position.tiles[cell])) continue;
      const bool is_flag = trust_flags && position.tiles[cell] == mines::Tile::flagged;
      for (int clue = 0; clue < static_cast<int>(clues.size()); ++clue) {
        if (std::abs(clues[clue].row - cell / position.columns) > 1 ||
            std::abs(clues[clue].column - cell % position.columns) > 1) {
          continue;
        }
        clues_of_[cell].push_back(clue);
        is_flag ? --needed_[clue] : ++room_[clue];
      }
      (is_flag ? flags : clues_of_[cell].empty() ? untouched : touched).push_back(cell);
    }
  }

  /// Calls `visit(mines among the touched cells)` for each layout until it returns true, and says
  /// whether it did.
  template <class Visit>
  bool any(Visit visit) {
    for (std::size_t clue = 0; clue < needed_.size(); ++clue) {
      if (needed_[clue] < 0 || needed_[clue] > room_[clue]) return false;
    }
    return search(0, 0, visit);
  }

 private:
  template <class Visit>
  bool search(std::size_t depth, int mines, Visit& visit) {
    if (depth == touched.size()) return visit(mines);
    const int cell = touched[depth];
    for (const int mine : {0, 1}) {
      layout[cell] = mine;
      bool fits = true;
      for (const int clue : clues_of_[cell]) {
        needed_[clue] -= mine;
        --room_[clue];
        fits = fits && needed_[clue] >= 0 && needed_[clue] <= room_[clue];
      }
      const bool done = fits && search(depth + 1, mines + mine, visit);
      for (const int clue : clues_of_[cell]) {
        needed_[clue] += mine;
        ++room_[clue];
      }
      if (done) return true;
    }
    return false;
  }

  std::vector<int> needed_;
  std::vector<int> room_;
  std::vector<std::vector<int>> clues_of_;

 public:
  std::vector<int> touched;
  std::vector<int> untouched;
  std::vector<int> flags;
  /// During a visit: 1 for each touched cell that is a mine.
  std::vector<int> layout;
};

inline std::vector<Cell> open_cells(const mines::Position& position) {
  std::vector<Cell> cells;
  for (Cell cell; cell.row < position.rows; ++cell.row) {
    for (cell.column = 0; cell.column < position.columns; ++cell.column) {
      if (mines::is_open(position.at(cell))) cells.push_back(cell);
    }
  }
  return cells;
}

/// Whether some layout fits the `clues`, and the mine count if there is one.
inline bool has_layout(const mines::Position& position, const std::vector<Cell>& clues,
                       bool trust_flags) {
  LayoutSearch search(position, clues, trust_flags);
  return search.any([&](int mines) {
    if (!position.mine_count) return true;
    const int rest = *position.mine_count - mines - static_cast<int>(search.flags.size());
    return rest >= 0 && rest <= static_cast<int>(search.untouched.size());
  });
}

/// The summed weights of the layouts in which each cell is a mine, and is safe.
struct LayoutWeights {
  double all = 0;
  std::vector<double> mine;
  std::vector<double> safe;
};

inline LayoutWeights weigh_layouts(const mines::Position& position, bool trust_flags,
                                   double density) {
  LayoutSearch search(position, open_cells(position), trust_flags);
  LayoutWeights weights{0, std::vector<double>(position.tiles.size()),
                        std::vector<double>(position.tiles.size())};
  const int room = static_cast<int>(search.untouched.size());
  search.any([&](int mines) {
    double weight = std::pow(density, mines) *
                    std::pow(1 - density, static_cast<int>(search.touched.size()) - mines);
    double share = density;
    if (position.mine_count) {
      const int rest = *position.mine_count - mines - static_cast<int>(search.flags.size());
      if (rest < 0 || rest > room) return false;
      weight = 1;
      for (int taken = 0; taken < rest; ++taken) weight = weight * (room - taken) / (taken + 1);
      share = room == 0 ? 0 : static_cast<double>(rest) / room;
    }
    weights.all += weight;
    for (const int cell : search.flags) weights.mine[cell] += weight;
    for (const int cell : search.touched) {
      (search.layout[cell] != 0 ? weights.mine : weights.safe)[cell] += weight;
    }
    for (const int cell : search.untouched) {
      weights.mine[cell] += weight * share;
      weights.safe[cell] += weight * (1 - share);
    }
    return false;
  });
  return weights;
}

}  // namespace gridsolve::reference
