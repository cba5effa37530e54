#pragma once

#include <functional>

#include "distance/marks/mark_sites.hpp"
#include "distance/pass/kernels.hpp"
#include "distance/regions/regions.hpp"

namespace gridsolve::distance {

/// Receives a row of the distance transform. Rows come from several threads, in any order.
using RowVisitor = std::function<void(int row, const RowView& distances)>;

/// Writes `count` rows of a lattice's distance map, from `first` on, to where `place` says.
void write_rows(const MarksView& marks, const Spacing& spacing, int first, int count,
                const Execution& execution, const std::function<RadiiRow(int row)>& place);

[[nodiscard]] inline auto peak_finder() {
  return GRIDSOLVE_KERNEL(find_peak);
}

/// Visits every row of the transform in which regions block each other, for `corner` or `pixel`.
void transform_rows(const Regions& regions, const CircleOptions& options, const Spacing& spacing,
                    const Execution& execution, const RowVisitor& visit);

}  // namespace gridsolve::distance
