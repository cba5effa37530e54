#pragma once

#include <cstddef>
#include <cstdint>

#include "core/simd.hpp"
#include "distance/marks/view.hpp"

namespace gridsolve::distance {

GRIDSOLVE_DECLARE_KERNELS(
    /// Turns up to 32 rows of free bits into a word of marks for each column. A vector may read
    /// past the last row's end.
    void turn_band(const std::uint64_t* free_rows, std::size_t stride, int rows, int columns,
                   std::uint32_t* words);

    /// Fills `above` and `below` from column `begin`, a multiple of 16, to `end`.
    void find_marks_beyond_groups(const MarksView& marks, int begin, int end);

    /// Each column's distance from `row` to its nearest mark, in whole vectors. With a `gap` of 1,
    /// marks lie on the boundaries between rows, and the distance is to the row beyond. `above` and
    /// `below` receive the nearest marks; unless `restart`, they hold those of the row before.
    void column_distances(const MarksView& marks, int row, int gap, bool restart,
                          std::int32_t* above, std::int32_t* below, std::int32_t* distances);)

}  // namespace gridsolve::distance
