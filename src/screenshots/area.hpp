#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "gridsolve/grid.hpp"

namespace gridsolve::screenshots {

enum class Side { top, right, bottom, left };
inline constexpr std::array<Side, 4> all_sides{Side::top, Side::right, Side::bottom, Side::left};

/// Whether the cells along this side form a row.
[[nodiscard]] inline bool is_row(Side side) {
  return side == Side::top || side == Side::bottom;
}

/// The cell `steps` further towards a side.
[[nodiscard]] inline Cell beyond(Cell cell, Side side, int steps = 1) {
  (is_row(side) ? cell.row : cell.column) +=
      side == Side::top || side == Side::left ? -steps : steps;
  return cell;
}

[[nodiscard]] inline std::array<Cell, 8> cells_around(Cell cell) {
  const auto [row, column] = cell;
  return {{{row - 1, column - 1},
           {row - 1, column},
           {row - 1, column + 1},
           {row, column - 1},
           {row, column + 1},
           {row + 1, column - 1},
           {row + 1, column},
           {row + 1, column + 1}}};
}

/// A rectangle of a lattice's cells, with both corners in it.
struct Area {
  Cell first;
  Cell last;

  [[nodiscard]] static Area around(const std::vector<Cell>& cells) {
    Area area{cells.front(), cells.front()};
    for (const Cell cell : cells) area.include(cell);
    return area;
  }

  void include(Cell cell) {
    first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
    last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
  }

  [[nodiscard]] int rows() const { return static_cast<int>(last.row - first.row + 1); }
  [[nodiscard]] int columns() const { return static_cast<int>(last.column - first.column + 1); }
  [[nodiscard]] bool holds(Cell cell) const {
    return cell.row >= first.row && cell.row <= last.row && cell.column >= first.column &&
           cell.column <= last.column;
  }
  /// A cell's place in `cells()`.
  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return (cell.row - first.row) * columns() + cell.column - first.column;
  }

  /// In reading order.
  [[nodiscard]] std::vector<Cell> cells() const {
    std::vector<Cell> all;
    for (Cell cell = first; cell.row <= last.row; ++cell.row) {
      for (cell.column = first.column; cell.column <= last.column; ++cell.column)
        all.push_back(cell);
    }
    return all;
  }

  /// The row or column that lies `steps` beyond the last one at a side.
  [[nodiscard]] Area line_at(Side side, int steps) const {
    Area line = *this;
    if (side == Side::top) line.last.row = first.row;
    if (side == Side::right) line.first.column = last.column;
    if (side == Side::bottom) line.first.row = last.row;
    if (side == Side::left) line.last.column = first.column;
    return {beyond(line.first, side, steps), beyond(line.last, side, steps)};
  }
};

}  // namespace gridsolve::screenshots
