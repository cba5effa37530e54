#pragma once

#include <cstddef>
#include <functional>

#include "gridsolve/execution.hpp"

namespace gridsolve {

/// How many workers `parallel_for` may use for `threads` (0: all cores).
[[nodiscard]] unsigned worker_count(unsigned threads);

/// Runs `body(index, worker)` for every index below `count`.
///
/// Indices start in rising order, so a body may wait for an earlier one. `worker` is below
/// `worker_count`, belongs to one body at a time, and is 0 on the calling thread. That thread
/// reports progress after each of its bodies, and while it waits for the others.
///
/// After an exception no more indices start, and that of the lowest index is rethrown, so errors
/// do not depend on the number of threads. Bodies whose results no longer matter are ended at their
/// next `report_progress`.
void parallel_for(std::size_t count, const Execution& execution,
                  const std::function<void(std::size_t index, unsigned worker)>& body);

/// Tells the caller the share done, which also gives it the chance to cancel. Long work on other
/// threads calls this too, with an `execution` that has no callback, so that it can be cancelled.
void report_progress(const Execution& execution, double share);

/// `execution` for a step that covers the shares from `begin` to `end` of the whole call.
[[nodiscard]] Execution execution_step(const Execution& execution, double begin, double end);

}  // namespace gridsolve
