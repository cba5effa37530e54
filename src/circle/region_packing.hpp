#pragma once

#include <vector>

#include "circle/candidate.hpp"
#include "circle/regions.hpp"

namespace gridsolve::circle {

/// Each region's greedy packing, in the mask's columns and rows. A disc lies within one connected
/// piece, so each piece is cut out and packed alone, and a region's pieces are then merged.
[[nodiscard]] std::vector<std::vector<Candidate>> pack_regions(const Regions& regions,
                                                               const Packing& packing,
                                                               const CircleOptions& options,
                                                               const Execution& execution);

}  // namespace gridsolve::circle
