#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>

#include "platform/threads.hpp"

namespace gridsolve {
namespace {

using Body = std::function<void(std::size_t, unsigned)>;

constexpr unsigned max_workers = 1024;

double share_done(std::size_t index, std::size_t count) {
  return static_cast<double>(index + 1) / static_cast<double>(count);
}

/// Ends a body whose result no longer matters. It is no `std::exception`, so only its loop catches
/// it.
struct NoLongerWanted {};

class SharedLoop;

/// The body that a thread is in, and the body that started its loop.
struct RunningBody {
  SharedLoop* loop;
  std::size_t index;
  const RunningBody* outer;
};

thread_local const RunningBody* running_body = nullptr;

/// One `parallel_for` on several threads.
class SharedLoop {
 public:
  SharedLoop(std::size_t count, const Execution& execution, const Body& body)
      : count_(count), execution_(execution), body_(body), wanted_(count) {}

  void run(unsigned workers) {
    platform::run_on_pool(workers, [this](unsigned worker) {
      const RunningBody* const before = running_body;
      ++working_;
      take_indices(worker);
      if (const std::lock_guard lock(mutex_); --working_ == 0) all_done_.notify_one();
      if (worker == 0 && execution_.progress) report_while_waiting();
      running_body = before;
    });
    if (failure_) std::rethrow_exception(failure_);
  }

  [[nodiscard]] bool wants(std::size_t index) const { return index < wanted_; }

  /// Keeps the exception in hand, unless an index below `index` has failed, and drops the later
  /// indices.
  void fail_from(std::size_t index) {
    const std::lock_guard lock(mutex_);
    if (!wants(index)) return;
    failure_ = std::current_exception();
    wanted_ = index;
  }

 private:
  void take_indices(unsigned worker) {
    for (std::size_t index = next_++; wants(index); index = next_++) {
      attempt(index, [&] {
        body_(index, worker);
        if (worker == 0) report_progress(execution_, share_ = share_done(index, count_));
      });
    }
  }

  void report_while_waiting() {
    using namespace std::chrono;
    // Most waits are shorter than the time that it takes to wake a thread.
    const auto sleep_from = steady_clock::now() + microseconds(100);
    while (working_ != 0 && steady_clock::now() < sleep_from) std::this_thread::yield();
    const auto wait_a_while = [this] {
      std::unique_lock lock(mutex_);
      return all_done_.wait_for(lock, milliseconds(20), [this] { return working_ == 0; });
    };
    while (wants(0) && !wait_a_while()) attempt(0, [&] { report_progress(execution_, share_); });
  }

  template <class Work>
  void attempt(std::size_t index, const Work& work) {
    const RunningBody body{this, index, outer_};
    running_body = &body;
    try {
      work();
    } catch (...) {
      fail_from(index);
    }
    running_body = nullptr;
  }

  std::size_t count_;
  const Execution& execution_;
  const Body& body_;
  const RunningBody* outer_ = running_body;
  double share_ = 0;
  std::atomic<std::size_t> next_{0};
  /// Only the indices below this still matter.
  std::atomic<std::size_t> wanted_;
  std::atomic<unsigned> working_{0};
  std::mutex mutex_;
  std::condition_variable all_done_;
  std::exception_ptr failure_;
};

}  // namespace

unsigned worker_count(unsigned threads) {
  const unsigned pool = threads == 1 ? 1 : platform::pool_size();
  return pool == 1 || threads == 0 ? pool : std::min(threads, max_workers);
}

void parallel_for(std::size_t count, const Execution& execution, const Body& body) {
  const std::size_t workers =
      count < 2 ? 1 : std::min<std::size_t>(count, worker_count(execution.threads));
  if (workers > 1) return SharedLoop(count, execution, body).run(static_cast<unsigned>(workers));
  for (std::size_t index = 0; index < count; ++index) {
    body(index, 0);
    report_progress(execution, share_done(index, count));
  }
}

void report_progress(const Execution& execution, double share) {
  for (const RunningBody* body = running_body; body != nullptr; body = body->outer) {
    if (!body->loop->wants(body->index)) throw NoLongerWanted();
  }
  if (!execution.progress) return;
  try {
    execution.progress(share);
  } catch (...) {
    // The caller has cancelled, which ends the bodies at lower indices too.
    for (const RunningBody* body = running_body; body != nullptr; body = body->outer) {
      body->loop->fail_from(0);
    }
    throw;
  }
}

Execution execution_step(const Execution& execution, double begin, double end) {
  if (!execution.progress) return execution;
  return {execution.threads, [progress = execution.progress, begin, end](double share) {
            progress(begin + (end - begin) * share);
          }};
}

}  // namespace gridsolve
