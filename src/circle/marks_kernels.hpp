#pragma once

#include <cstddef>
#include <cstdint>

#include "circle/marks_view.hpp"
#include "circle/metric.hpp"
#include "core/simd.hpp"

namespace gridsolve::circle {

GRIDSOLVE_DECLARE_KERNELS(
    /// Turns up to 32 rows of free bits into a word of marks for each column. A vector may read
    /// past the last row's end.
    void turn_band(const std::uint64_t* free_rows, std::size_t stride, int rows, int columns,
                   std::uint32_t* words);

    /// Fills the tables from column `begin`, a multiple of 16, to `end`.
    void fill_tables(const MarksView& marks, int begin, int end);

    /// The nearest mark; the leftmost among equals. Time O(its distance).
    Nearest nearest_mark(const MarksView& marks, const Metric& metric, const Probe& probe);

    /// Each column's distance from `row` to its nearest mark, in whole vectors. `above` and `below`
    /// carry the nearest marks from one row to the next, and are ignored if `restart`.
    void column_distances(const MarksView& marks, int row, bool restart, std::int32_t* above,
                          std::int32_t* below, std::int32_t* distances);)

}  // namespace gridsolve::circle
