#pragma once

#include "screenshots/area.hpp"
#include "screenshots/sheet.hpp"

namespace gridsolve::screenshots {

/// The cells of a board that are wholly in view.
struct Extent {
  Area area;
  mines::Cut cut = {};

  /// Whether a cell outside the area may belong to the board.
  [[nodiscard]] bool may_go_on_to(Cell cell) const {
    return (cell.row >= area.first.row || cut.top) &&
           (cell.column <= area.last.column || cut.right) &&
           (cell.row <= area.last.row || cut.bottom) &&
           (cell.column >= area.first.column || cut.left);
  }
};

/// Starts from the lattice's digits, and adds rows and columns for as long as they look like more
/// of the same board.
[[nodiscard]] Extent find_extent(Sheet& sheet);

}  // namespace gridsolve::screenshots
