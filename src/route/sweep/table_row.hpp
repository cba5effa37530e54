#pragma once

#include "route/kernels/kernels.hpp"
#include "route/sweep/sums.hpp"

// The two ways in which a `RowSweeper` sums one row of its table. Both write `ticks` sums, of which
// the first belongs to the cell `first`.

namespace gridsolve::route {

/// Returns false if a value or a sum may have been NaN or the winning infinity.
bool sum_in_vectors(const Problem& problem, const TableRow<double>& row, Cell first,
                    std::int64_t ticks);

/// The plain recurrence. Without `has_walls`, an infinite value is one that has overflowed.
template <class Sum>
void sum_cell_by_cell(const Problem& problem, const TableRow<Sum>& row, Cell first,
                      std::int64_t ticks, bool has_walls, Findings* findings);

}  // namespace gridsolve::route
