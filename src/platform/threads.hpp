#pragma once

#include <functional>

namespace gridsolve::platform {

/// The threads that the process's pool has, the calling one included. It is 1 where threads cannot
/// start: in the browser, for lack of memory, and in a process that was forked after the pool had
/// started, since its threads stay behind.
[[nodiscard]] unsigned pool_size();

/// Runs `work(0)` on the calling thread, and offers `work(1)` to `work(count - 1)` to the pool.
/// Those that no thread has taken by the end of `work(0)` run after it. `work` must not throw.
void run_on_pool(unsigned count, const std::function<void(unsigned)>& work);

}  // namespace gridsolve::platform
