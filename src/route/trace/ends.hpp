#pragma once

#include <algorithm>
#include <utility>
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

/// What the total of a route to `end` is divided by.
[[nodiscard]] inline double divisor_at(const Problem& problem, Cell end) {
  return static_cast<double>(problem.rows +
                             (problem.divisor == Divisor::rows ? 0 : end.column + 1));
}

/// Picks the end from the last row's sums. `slots` starts at `first_slot`.
template <class Sum>
[[nodiscard]] End<Sum> choose_end(const Problem& problem, const Sum* slots,
                                  std::int64_t first_slot = 0) {
  const std::int64_t row = problem.rows - 1;
  const auto end_at = [&](std::int64_t column) {
    return End<Sum>{{row, column}, slots[slot_of(problem, {row, column}) - first_slot]};
  };
  if (!problem.open_end) return end_at(problem.columns - 1);
  const auto is_better = [&](const End<Sum>& end, const End<Sum>& other) {
    if (problem.divisor == Divisor::none || is_wall(end.sum) || is_wall(other.sum))
      return end.sum < other.sum;
    return static_cast<double>(end.sum) / divisor_at(problem, end.cell) <
           static_cast<double>(other.sum) / divisor_at(problem, other.cell);
  };
  const Range columns = problem.columns_of(row);
  End<Sum> best = end_at(columns.begin);
  for (std::int64_t column = columns.begin + 1; column < columns.end; ++column) {
    if (is_better(end_at(column), best)) best = end_at(column);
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

/// The route to `end`. `way_back` is the `Pass` or the `Choices` that remember it.
template <class WayBack, class Sum>
[[nodiscard]] Route trace_route(const Problem& problem, WayBack& way_back, End<Sum> end,
                                bool exact) {
  std::vector<Cell> trail;
  const bool steps_right = problem.comes_along_row || problem.passed_reach.column > 0;
  trail.reserve(problem.rows + 1 + (steps_right && !problem.open_begin ? end.cell.column : 0));
  trail.push_back(end.cell);
  way_back.follow(trail);
  if (problem.starts_above) trail.pop_back();
  // A first row that was summed apart has no choices, and needs none.
  while (!problem.open_begin && trail.back().column > 0)
    trail.push_back({0, trail.back().column - 1});
  std::reverse(trail.begin(), trail.end());
  Route route{total_of(problem, end.sum, exact), std::move(trail), {}};
  if (problem.divisor != Divisor::none) {
    route.total =
        std::get<double>(total_of(problem, end.sum, false)) / divisor_at(problem, end.cell);
  }
  if (problem.counts_durations) {
    route.durations.resize(problem.columns);
    for (const Cell cell : route.cells) ++route.durations[cell.column];
  }
  return route;
}

}  // namespace gridsolve::route
