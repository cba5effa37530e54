#include "platform/threads.hpp"

#ifndef __EMSCRIPTEN__
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>
#include <pthread.h>

#include <atomic>
#include <exception>
#include <thread>
#include <vector>
#endif

namespace gridsolve::platform {

#ifdef __EMSCRIPTEN__

unsigned pool_size() {
  return 1;
}

void run_on_pool(unsigned count, const std::function<void(unsigned)>& work) {
  for (unsigned worker = 0; worker < count; ++worker) work(worker);
}

#else

namespace {

std::atomic<bool> pool_started{false};
std::atomic<bool> pool_left_behind{false};

[[maybe_unused]] const int fork_handler =
    pthread_atfork(nullptr, nullptr, [] { pool_left_behind = pool_started.load(); });

// oneTBB hangs or aborts if it cannot start one of its threads, so plain ones are tried first.
bool threads_can_start(unsigned count) {
  std::vector<std::thread> threads;
  try {
    while (threads.size() < count) threads.emplace_back([] {});
  } catch (const std::exception&) {
    count = 0;
  }
  for (std::thread& thread : threads) thread.join();
  return count != 0;
}

}  // namespace

unsigned pool_size() {
  if (pool_left_behind) return 1;
  static const unsigned size = [] {
    pool_started = true;
    const auto cores = static_cast<unsigned>(tbb::info::default_concurrency());
    return cores > 1 && threads_can_start(cores) ? cores : 1;
  }();
  return size;
}

void run_on_pool(unsigned count, const std::function<void(unsigned)>& work) {
  // These only show ThreadSanitizer the order that oneTBB keeps, since it cannot see into it.
  static std::atomic<unsigned> offered{0};
  static std::atomic<unsigned> finished{0};
  offered.fetch_add(1, std::memory_order_release);
  // Isolation keeps a waiting caller from picking up an outer loop's work in the middle of its own.
  tbb::this_task_arena::isolate([&] {
    tbb::task_group group;
    for (unsigned worker = 1; worker < count; ++worker) {
      group.run([&, worker] {
        static_cast<void>(offered.load(std::memory_order_acquire));
        work(worker);
        finished.fetch_add(1, std::memory_order_release);
      });
    }
    work(0);
    group.wait();
  });
  static_cast<void>(finished.load(std::memory_order_acquire));
}

#endif

}  // namespace gridsolve::platform
