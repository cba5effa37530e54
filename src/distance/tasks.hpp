#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "core/parallel.hpp"

namespace gridsolve::distance {

/// Cuts a range of items into tasks that are each worth a thread's time, yet short enough to
/// cancel.
class Tasks {
 public:
  /// `item_cost` is counted in cells of a pass over bits.
  Tasks(std::int64_t items, std::int64_t item_cost, const Execution& execution,
        std::int64_t least_items = 1)
      : items_(items),
        items_per_task_(task_cost / std::max<std::int64_t>(item_cost, 1) + least_items),
        count_((items + items_per_task_ - 1) / items_per_task_),
        execution_(execution) {}

  [[nodiscard]] unsigned workers() const {
    return count_ < 2 ? 1 : worker_count(execution_.threads);
  }

  /// Calls `body(begin, end, worker)` for each task.
  template <class Body>
  void run(const Body& body) const {
    if (count_ == 1) {
      body(0, items_, 0U);
      report_progress(execution_, 1);
      return;
    }
    parallel_for(static_cast<std::size_t>(count_), execution_,
                 [&](std::size_t task, unsigned worker) {
                   const std::int64_t begin = static_cast<std::int64_t>(task) * items_per_task_;
                   body(begin, std::min(begin + items_per_task_, items_), worker);
                 });
  }

 private:
  static constexpr std::int64_t task_cost = 1 << 21;

  std::int64_t items_;
  std::int64_t items_per_task_;
  std::int64_t count_;
  const Execution& execution_;
};

}  // namespace gridsolve::distance
