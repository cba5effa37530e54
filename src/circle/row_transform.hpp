#pragma once

#include <functional>

#include "circle/lattice.hpp"
#include "circle/regions.hpp"
#include "circle/row_kernels.hpp"

namespace gridsolve::circle {

/// Receives a row of the distance transform. Rows come from several threads, in any order.
using RowVisitor = std::function<void(int row, const RowView& distances)>;

/// Writes `count` rows of a lattice's distance map, from `first` on, to where `place` says.
void write_rows(const Lattice& lattice, int first, int count, const Execution& execution,
                const std::function<RadiiRow(int row)>& place);

/// Visits every row of the transform in which regions block each other, for `corner` or `pixel`.
void transform_rows(const Regions& regions, const CircleOptions& options, const Metric& metric,
                    const Execution& execution, const RowVisitor& visit);

}  // namespace gridsolve::circle
