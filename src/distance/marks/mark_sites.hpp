#pragma once

#include <cstddef>

#include "distance/marks/marks.hpp"
#include "gridsolve/circle.hpp"

namespace gridsolve::distance {

/// Throws `Error` if a mask of this size has no cells, or is past a limit.
void check_shape(std::size_t rows, std::size_t columns, Border border);

[[noreturn]] void throw_nothing_blocked();

/// 1 if the sites are cells and a ring of marked ones stands for the border, or else 0.
[[nodiscard]] inline int ring_width(CircleModel model, Border border) {
  return model != CircleModel::corner && border == Border::blocked ? 1 : 0;
}

/// For `corner` the sites are the cells' corners, and those that touch an obstacle are marked: the
/// point of a square that is nearest to a site is always one of them. Otherwise they are the cells.
[[nodiscard]] Marks mark_sites(MaskView mask, CircleModel model, Border border,
                               const Execution& execution);

}  // namespace gridsolve::distance
