#pragma once

#include <cstddef>
#include <functional>

#include "gridsolve/execution.hpp"

namespace gridsolve {

/// How many workers `parallel_for` may use for `threads` (0: all cores). It is 1 in the browser,
/// and in a process that was forked after threads had started, since the threads stay behind.
[[nodiscard]] unsigned worker_count(unsigned threads);

/// Runs `body(index, worker)` for every index below `count`.
///
/// Indices start in rising order and run to their end, so a body may wait for an earlier one.
/// `worker` is below `worker_count`, belongs to one body at a time, and is 0 on the calling thread,
/// which reports progress after each of its bodies. After an exception no more indices start, and
/// that of the lowest index is rethrown, so errors do not depend on the number of threads.
void parallel_for(std::size_t count, const Execution& execution,
                  const std::function<void(std::size_t index, unsigned worker)>& body);

/// Tells the caller the share done, which also gives it the chance to cancel.
inline void report_progress(const Execution& execution, double share) {
  if (execution.progress) execution.progress(share);
}

/// `execution` for a step that covers the shares from `begin` to `end` of the whole call.
[[nodiscard]] Execution execution_step(const Execution& execution, double begin, double end);

}  // namespace gridsolve
