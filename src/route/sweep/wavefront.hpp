#pragma once

#include <functional>

#include "route/sweep/progress.hpp"
#include "route/sweep/strips.hpp"

namespace gridsolve::route {

/// Gives a group's next panel once the group above has swept it, and at the end an empty range.
using NextPanel = std::function<Range()>;

/// Spreads a region over threads. Its strips form *groups*, and its ticks form *panels*. A thread
/// takes one group through its panels from left to right, and stays behind the group above.
///
/// `sweep_group` must ask for panels until it gets an empty one. `time_per_cell` is the sweeper's.
void sweep_as_wavefront(const Problem& problem, const Region& region, std::int64_t time_per_cell,
                        Progress& progress,
                        const std::function<void(Range strips, const NextPanel&)>& sweep_group);

}  // namespace gridsolve::route
