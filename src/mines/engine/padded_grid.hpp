#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "gridsolve/grid.hpp"

namespace gridsolve::mines {

/// A cell's place in a `PaddedGrid`. Spots rise in reading order.
using Spot = std::int32_t;

/// A set of a cell's neighbours: bit d stands for `PaddedGrid::steps()[d]`.
using Neighbours = std::uint8_t;

inline constexpr int neighbour_count = 8;

/// The ways to put `mines` mines in `cells` cells, for at most eight cells.
inline constexpr auto ways_to_place = [] {
  std::array<std::array<std::uint8_t, neighbour_count + 1>, neighbour_count + 1> ways{};
  for (int cells = 0; cells <= neighbour_count; ++cells) {
    ways[cells][0] = 1;
    for (int mines = 1; mines <= cells; ++mines) {
      ways[cells][mines] = ways[cells - 1][mines - 1] + ways[cells - 1][mines];
    }
  }
  return ways;
}();

/// The direction that leads back.
[[nodiscard]] constexpr int opposite(int direction) {
  return neighbour_count - 1 - direction;
}

/// The cells from `first` up to `last`, a rectangle.
struct Area {
  Cell first;
  Cell last;

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= first.row && cell.row <= last.row && cell.column >= first.column &&
           cell.column <= last.column;
  }
};

/// Numbers the cells of a board inside a ring of padding, so that neighbours need no bounds checks.
class PaddedGrid {
 public:
  PaddedGrid(int rows, int columns) : rows_(rows), columns_(columns) {
    const int down = stride();
    steps_ = {-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1};
  }

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int stride() const { return columns_ + 2; }
  /// The length of an array that spots index.
  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(rows_ + 2) * stride(); }
  /// What to add to a spot to reach each neighbour, in reading order.
  [[nodiscard]] const std::array<int, neighbour_count>& steps() const { return steps_; }

  [[nodiscard]] Spot spot(Cell cell) const {
    return static_cast<Spot>((cell.row + 1) * stride() + cell.column + 1);
  }
  [[nodiscard]] Cell cell(Spot spot) const { return {spot / stride() - 1, spot % stride() - 1}; }

  /// Calls `visit(spot)` for each cell of the board, in reading order.
  template <class Visit>
  void for_each_spot(Visit visit) const {
    for (int row = 0; row < rows_; ++row) {
      const Spot first = spot({row, 0});
      for (Spot at = first; at < first + columns_; ++at) visit(at);
    }
  }

  /// Calls `visit(spot)` for the chosen neighbours of `centre`, in reading order.
  template <class Visit>
  void for_each_neighbour(Spot centre, Neighbours chosen, Visit visit) const {
    for (unsigned rest = chosen; rest != 0; rest &= rest - 1) {
      visit(centre + steps_[std::countr_zero(rest)]);
    }
  }

 private:
  int rows_;
  int columns_;
  std::array<int, neighbour_count> steps_{};
};

}  // namespace gridsolve::mines
