#pragma once

#include <algorithm>
#include <cstdint>

#include "core/parallel.hpp"

namespace gridsolve::series {

/// Progress within one body of a `parallel_for`, so that a long body shows it and can be cancelled.
/// Work is in costs of one feature, for a vector of cells.
class TaskProgress {
 public:
  /// About a millisecond.
  static constexpr std::int64_t work_per_report = 1 << 20;

  TaskProgress(const Execution& execution, unsigned worker, std::size_t task, std::size_t tasks,
               double expected_work)
      : execution_(worker == 0 ? &execution : nullptr),
        task_(static_cast<double>(task)),
        tasks_(static_cast<double>(tasks)),
        expected_work_(expected_work) {}

  void advance(std::int64_t work) {
    work_ += work;
    if (work_ < next_report_) return;
    next_report_ = work_ + work_per_report;
    const double share = std::min(1.0, static_cast<double>(work_) / expected_work_);
    report_progress(execution_ != nullptr ? *execution_ : Execution{}, (task_ + share) / tasks_);
  }

  [[nodiscard]] std::int64_t work() const { return work_; }

 private:
  const Execution* execution_;
  double task_;
  double tasks_;
  double expected_work_;
  std::int64_t work_ = 0;
  std::int64_t next_report_ = work_per_report;
};

/// `execution`, but on one thread if `work` would be done before another has woken.
[[nodiscard]] inline Execution execution_for(double work, const Execution& execution) {
  constexpr double min_work_for_threads = 100'000;
  return {work < min_work_for_threads ? 1 : execution.threads, execution.progress};
}

}  // namespace gridsolve::series
