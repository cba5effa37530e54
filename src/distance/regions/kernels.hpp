#pragma once

#include <cstddef>
#include <cstdint>

#include "core/simd.hpp"
#include "distance/pass/lengths.hpp"
#include "distance/regions/regions.hpp"

namespace gridsolve::distance {

GRIDSOLVE_DECLARE_KERNELS(
    /// Sets bit c if the bytes of value c differ from those of the value before it.
    void find_changes(const void* values, std::size_t size, int count, std::uint64_t* changes);

    /// Makes the cells beside each run obstacles to it, and all cells outside the runs blocked.
    /// Those beyond the line's ends count only if `marked_ends`. `out` is another line than `in`.
    void confine_to_runs(Lengths in, int count, double weight, RunRange runs, bool marked_ends,
                         Lengths out);

    /// The first site from `begin` up to `end` whose length has the highest `Spacing::rank`.
    int find_highest(Lengths squared, int begin, int end, double rank_factor);)

}  // namespace gridsolve::distance
