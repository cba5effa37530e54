#pragma once

#include <algorithm>
#include <cstdint>

#include "core/parallel.hpp"

namespace gridsolve::mines {

/// A component that takes no more steps than this for each of its groups is *thin*.
inline constexpr std::uint64_t thin_steps_per_group = 400;

/// Counts steps of work against a limit, and reports progress as it goes. A step stands for some
/// nanoseconds and at most about 16 bytes. Steps, unlike time, make results repeat.
class Budget {
 public:
  explicit Budget(std::uint64_t limit, const Execution* execution = nullptr)
      : limit_(limit), execution_(execution) {}

  /// Takes `steps` if that many are left, and otherwise none.
  [[nodiscard]] bool spend(std::uint64_t steps) {
    if (steps > left()) return false;
    spent_ += steps;
    pass_time(steps);
    return true;
  }

  /// For work that is linear in the size of a component. It is free, until a huge board has had
  /// so much of it that the memory counts.
  [[nodiscard]] bool spend_on_thin(std::uint64_t steps) {
    if (steps > free_left_) return spend(steps);
    free_left_ -= steps;
    pass_time(steps);
    return true;
  }

  /// Notes work that is free or was paid for, so that the caller can cancel it.
  void pass_time(std::uint64_t steps) {
    unreported_ += steps;
    if (unreported_ >= steps_between_reports) report();
  }

  void report() {
    unreported_ = 0;
    const auto limit = static_cast<double>(std::max<std::uint64_t>(limit_, 1));
    if (execution_ != nullptr) report_progress(*execution_, static_cast<double>(spent_) / limit);
  }

  [[nodiscard]] std::uint64_t spent() const { return spent_; }
  [[nodiscard]] std::uint64_t left() const { return limit_ - spent_; }

 private:
  static constexpr std::uint64_t free_steps = 20'000'000;
  static constexpr std::uint64_t steps_between_reports = 500'000;

  std::uint64_t limit_;
  const Execution* execution_;
  std::uint64_t spent_ = 0;
  std::uint64_t free_left_ = free_steps;
  std::uint64_t unreported_ = 0;
};

}  // namespace gridsolve::mines
