#pragma once

#include "core/simd.hpp"
#include "distance/marks/view.hpp"
#include "distance/spacing.hpp"

namespace gridsolve::circle {

using distance::band_gap, distance::band_rows, distance::MarksView, distance::Site,
    distance::Spacing;

/// A place from which to look for the nearest mark.
struct Probe {
  Site site;
  /// Whether marks are unit squares, not points. If so, the place lies `right` of and `down` from
  /// the top left corner of the site's own square.
  bool squares = false;
  double right = 0;
  double down = 0;
};

struct Nearest {
  /// Infinite if nothing is marked.
  double squared = 0;
  Site mark;
};

GRIDSOLVE_DECLARE_KERNELS(
    /// The nearest mark; the leftmost among equals. Time O(its distance).
    Nearest nearest_mark(const MarksView& marks, const Spacing& spacing, const Probe& probe);)

}  // namespace gridsolve::circle
