#include "route/trace/ends.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace gridsolve::route {

std::vector<Cell> start_trail(const Problem& problem, Cell end) {
  std::vector<Cell> trail;
  trail.reserve(problem.rows + (problem.steps_right() && !problem.open_begin ? end.column : 0));
  trail.push_back(end);
  return trail;
}

Route finish_route(const Problem& problem, std::vector<Cell> trail, decltype(Route::total) total) {
  if (!problem.open_begin) {
    for (std::int64_t column = trail.back().column; column > 0; --column)
      trail.push_back({0, column - 1});
  }
  std::reverse(trail.begin(), trail.end());
  Route route{total, std::move(trail), {}};
  if (problem.mode == RouteMode::monotonic) {
    route.durations.resize(problem.columns);
    for (const Cell cell : route.cells) ++route.durations[cell.column];
  }
  return route;
}

void refuse_overflow(Cell cell, bool exact) {
  throw Error(fmt::format("the sum overflows {} at row {}, column {}; scale the values down{}",
                          exact ? "a 64-bit integer" : "a double", cell.row, cell.column,
                          exact ? " or give them as floats" : ""));
}

void require_fit(const Problem& problem, Wide total, const Findings& findings) {
  if (fits(total, problem.sign)) return;
  refuse_overflow((total < 0 ? findings.first_too_low : findings.first_too_high).value(), true);
}

}  // namespace gridsolve::route
