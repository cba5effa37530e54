#pragma once

#include <vector>

#include "route/sweep/strips.hpp"
#include "route/sweep/sums.hpp"

namespace gridsolve::route {

/// Where the route ends, and the sum that it has there.
template <class Sum>
struct End {
  Cell cell;
  Sum sum;
};

/// Picks the end from the last row's sums. `slots` starts at `first_slot`.
template <class Sum>
[[nodiscard]] End<Sum> choose_end(const Problem& problem, const Sum* slots,
                                  std::int64_t first_slot = 0) {
  const std::int64_t row = problem.rows - 1;
  const auto end_at = [&](std::int64_t column) {
    return End<Sum>{{row, column}, slots[slot_of(problem, {row, column}) - first_slot]};
  };
  if (!problem.open_end) return end_at(problem.columns - 1);
  const Range columns = problem.columns_of(row);
  End<Sum> best = end_at(columns.begin);
  for (std::int64_t column = columns.begin + 1; column < columns.end; ++column) {
    if (end_at(column).sum < best.sum) best = end_at(column);
  }
  return best;
}

/// The total as the caller gets it. `sum` fits.
template <class Sum>
[[nodiscard]] decltype(Route::total) total_of(const Problem& problem, Sum sum, bool exact) {
  const Sum total = problem.sign < 0 ? -sum : sum;
  if (exact) return static_cast<std::int64_t>(total);
  // Negating a sum that cancelled out must not leave a minus zero.
  return total == 0 && !problem.accumulated ? 0.0 : static_cast<double>(total);
}

/// A route from its end backwards, which so far has only its end.
[[nodiscard]] std::vector<Cell> start_trail(const Problem& problem, Cell end);

/// The route whose `trail` has been followed back to the first row.
[[nodiscard]] Route finish_route(const Problem& problem, std::vector<Cell> trail,
                                 decltype(Route::total) total);

/// Throws the `Error` for a best sum that stops fitting at `cell`.
[[noreturn]] void refuse_overflow(Cell cell, bool exact);

/// Throws the same for the first sum that went the way of `total`, if that does not fit.
void require_fit(const Problem& problem, Wide total, const Findings& findings);

}  // namespace gridsolve::route
