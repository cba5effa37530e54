#include "platform/threads.hpp"

#ifdef _WIN32
#include <windows.h>

#include <atomic>
#elif !defined(__EMSCRIPTEN__)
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

#elif defined(_WIN32)

unsigned pool_size() {
  static const unsigned size = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
  return size;
}

void run_on_pool(unsigned count, const std::function<void(unsigned)>& work) {
  std::atomic<unsigned> next{1};
  auto take_work = [&] {
    for (unsigned worker = next++; worker < count; worker = next++) work(worker);
  };
  TP_WORK* const offer =
      CreateThreadpoolWork([](TP_CALLBACK_INSTANCE*, void* take,
                              TP_WORK*) { (*static_cast<decltype(take_work)*>(take))(); },
                           &take_work, nullptr);
  for (unsigned worker = 1; offer != nullptr && worker < count; ++worker)
    SubmitThreadpoolWork(offer);
  work(0);
  take_work();
  if (offer == nullptr) return;
  WaitForThreadpoolWorkCallbacks(offer, TRUE);
  CloseThreadpoolWork(offer);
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
