#pragma once

#include <cstddef>

#include "circle/marks.hpp"
#include "circle/metric.hpp"
#include "gridsolve/circle.hpp"

namespace gridsolve::circle {

/// A mask as a model sees it. For `corner` the sites are the cells' corners, and those that touch
/// an obstacle are marked: the point of a square that is nearest to a site is always one of them.
/// For `pixel` and `exact` the sites are the cells.
struct Lattice {
  Marks marks;
  Metric metric;
  CircleModel model = CircleModel::corner;
  /// The row and column of the mask's first site: 1 inside a ring of blocked cells, or else 0.
  int origin = 0;
};

/// Throws `Error` if a mask of this size has no cells, or is past a limit.
void check_shape(std::size_t rows, std::size_t columns, Border border);

[[noreturn]] void throw_nothing_blocked();

/// Throws `Error` for a bad size or pixel size, and `NoAnswer` if nothing is marked.
[[nodiscard]] Lattice make_lattice(MaskView mask, const CircleOptions& options,
                                   const Execution& execution);

}  // namespace gridsolve::circle
