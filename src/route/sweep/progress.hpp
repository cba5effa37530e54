#pragma once

#include <algorithm>
#include <cstdint>

#include "core/parallel.hpp"

namespace gridsolve::route {

/// Reports to the caller about once a millisecond, with shares that never fall. Calling thread
/// only.
class Progress {
 public:
  explicit Progress(const Execution& execution) : execution_(execution) {}

  [[nodiscard]] unsigned threads() const { return execution_.threads; }

  /// For other work in between, which reports the share so far.
  [[nodiscard]] Execution paused() const { return execution_step(execution_, share_, share_); }

  /// From now on, the sweeps' shares from 0 to 1 stand for `begin` to `end` of the whole call.
  void start_phase(double begin, double end) {
    begin_ = begin;
    end_ = end;
  }

  /// `work` is in ticks of a strip through a plain matrix.
  void advance(std::int64_t work, double share_of_phase) {
    unreported_work_ += work;
    if (unreported_work_ < work_per_report) return;
    unreported_work_ = 0;
    share_ = std::max(share_, begin_ + (end_ - begin_) * share_of_phase);
    report_progress(execution_, share_);
  }

 private:
  static constexpr std::int64_t work_per_report = 1 << 18;

  const Execution& execution_;
  std::int64_t unreported_work_ = 0;
  double begin_ = 0;
  double end_ = 1;
  double share_ = 0;
};

}  // namespace gridsolve::route
