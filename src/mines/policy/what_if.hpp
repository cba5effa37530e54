#pragma once

#include <optional>
#include <vector>

#include "mines/engine/counter.hpp"

namespace gridsolve::mines::policy {

/// Answers questions about single moves by counting the positions that they might lead to.
class WhatIf {
 public:
  /// Every certain cell of `settled` is decided, and it must outlive this object. All answers share
  /// the budget of `counter`.
  WhatIf(const Knowledge& settled, const Counter& counter, double density);

  /// The chance that a cell, if it is safe, leaves another that is certainly safe. Nothing past the
  /// budget.
  [[nodiscard]] std::optional<double> chance_to_go_on(Spot spot);

  /// The cells of the pure 50/50 that an undecided cell lies in, in reading order, or none. They
  /// have two layouts that no number can tell apart, and each cell is as good a guess as the next.
  [[nodiscard]] std::vector<Spot> fifty_fifty_of(Spot spot);

 private:
  /// The odds in `supposed_`, or null past the budget.
  [[nodiscard]] const Odds* count();

  const Knowledge& settled_;
  Knowledge supposed_;
  Counter counter_;
  double density_;
  std::uint64_t budget_;
  /// Each count passes over the whole board, which the budget does not charge for.
  std::int64_t cells_left_ = 5'000'000;
};

}  // namespace gridsolve::mines::policy
