#include "core/parallel.hpp"

#include <algorithm>

#ifndef __EMSCRIPTEN__
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>
#include <pthread.h>

#include <atomic>
#include <exception>
#include <mutex>
#endif

namespace gridsolve {
namespace {

using Body = std::function<void(std::size_t, unsigned)>;

double share_done(std::size_t index, std::size_t count) {
  return static_cast<double>(index + 1) / static_cast<double>(count);
}

#ifndef __EMSCRIPTEN__
constexpr unsigned max_workers = 1024;

std::atomic<bool> threads_started{false};
std::atomic<bool> threads_left_behind{false};

[[maybe_unused]] const int fork_handler =
    pthread_atfork(nullptr, nullptr, [] { threads_left_behind = threads_started.load(); });

void run_on_threads(std::size_t count, unsigned workers, const Execution& execution,
                    const Body& body) {
  std::atomic<std::size_t> next{0};
  std::mutex failure_mutex;
  std::exception_ptr failure;
  std::size_t failed_index = count;
  const auto work = [&](unsigned worker) {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        body(index, worker);
        if (worker == 0) report_progress(execution, share_done(index, count));
      } catch (...) {
        next = count;
        const std::lock_guard lock(failure_mutex);
        if (index < failed_index) {
          failed_index = index;
          failure = std::current_exception();
        }
      }
    }
  };
  // Isolation keeps a waiting caller from picking up an outer loop's work in the middle of a body.
  tbb::this_task_arena::isolate([&] {
    tbb::task_group group;
    for (unsigned worker = 1; worker < workers; ++worker) group.run([&, worker] { work(worker); });
    work(0);
    group.wait();
  });
  if (failure) std::rethrow_exception(failure);
}
#endif

}  // namespace

unsigned worker_count([[maybe_unused]] unsigned threads) {
#ifdef __EMSCRIPTEN__
  return 1;
#else
  if (threads == 1 || threads_left_behind) return 1;
  threads_started = true;
  static const auto cores = static_cast<unsigned>(tbb::info::default_concurrency());
  return std::min(threads == 0 ? cores : threads, max_workers);
#endif
}

void parallel_for(std::size_t count, const Execution& execution, const Body& body) {
#ifndef __EMSCRIPTEN__
  const std::size_t workers =
      count < 2 ? 1 : std::min<std::size_t>(count, worker_count(execution.threads));
  if (workers > 1) return run_on_threads(count, static_cast<unsigned>(workers), execution, body);
#endif
  for (std::size_t index = 0; index < count; ++index) {
    body(index, 0);
    report_progress(execution, share_done(index, count));
  }
}

Execution execution_step(const Execution& execution, double begin, double end) {
  if (!execution.progress) return execution;
  return {execution.threads, [progress = execution.progress, begin, end](double share) {
            progress(begin + (end - begin) * share);
          }};
}

}  // namespace gridsolve
