#pragma once

#include "distance/marks/marks.hpp"
#include "distance/regions/regions.hpp"
#include "gridsolve/circle.hpp"

namespace gridsolve::distance {

[[noreturn]] void throw_nothing_blocked(Stack cells);

/// 1 if the sites are cells and a ring of marked ones stands for the border, or else 0.
[[nodiscard]] inline int ring_width(CircleModel model, Border border) {
  return model != CircleModel::corner && border == Border::blocked ? 1 : 0;
}

/// For `corner` the sites are the cells' corners, and those that touch an obstacle are marked: the
/// point of a square that is nearest to a site is always one of them. Otherwise they are the cells.
/// `rows` holds the lines of all layers, and for a volume it must be bits.
[[nodiscard]] Marks mark_sites(MaskView rows, Stack cells, CircleModel model, Border border,
                               const Execution& execution);

/// Marks the boundaries between layers, except where one region lies on both sides. With `corners`
/// a site needs that region in all cells around it. `cells` are the rows from `first_row` on.
[[nodiscard]] Marks mark_boundaries(const Regions& regions, Stack cells, int first_row,
                                    bool corners, Border border, const Execution& execution);

}  // namespace gridsolve::distance
