#pragma once

#include "circle/lattice/nearest_mark.hpp"
#include "distance/marks/marks.hpp"
#include "gridsolve/circle.hpp"

namespace gridsolve::circle {

/// A mask as a model sees it: a grid of sites, marked where no disc can be centred.
struct Lattice {
  distance::Marks marks;
  Spacing spacing;
  CircleModel model = CircleModel::corner;
  /// The row and column of the mask's first site: 1 inside a ring of blocked cells, or else 0.
  int origin = 0;
};

/// Throws `Error` for a bad size or pixel size, and `NoAnswer` if nothing is marked.
[[nodiscard]] Lattice make_lattice(MaskView mask, const CircleOptions& options,
                                   const Execution& execution);

}  // namespace gridsolve::circle
