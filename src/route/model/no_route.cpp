#include "route/model/no_route.hpp"

#include <fmt/format.h>

#include "core/counted.hpp"
#include "route/model/slopes.hpp"

namespace gridsolve::route {
namespace {

NoRoute too_steep_or_flat(const Problem& problem, Range fit) {
  if (problem.counts_durations) {
    return NoRoute(
        fmt::format("no route: a monotonic route needs a row (frame) for each column (token), but "
                    "the matrix is {} x {}; transpose it if its rows are the tokens",
                    problem.rows, problem.columns));
  }
  return NoRoute(fmt::format("no route: with {}, the slope of the steps fits {} {} columns, not {}",
                             counted(problem.rows, "row"), fit.begin,
                             fit.end > any_columns ? "or more" : fmt::format("to {}", fit.end - 1),
                             problem.columns));
}

}  // namespace

std::optional<NoRoute> impassable_shape(const Problem& problem) {
  const Range fit = columns_crossed(problem, problem.rows - (problem.starts_above ? 0 : 1),
                                    problem.open_begin || problem.open_end)
                        .shifted(1);
  if (!fit.empty() && !fit.contains(problem.columns)) return too_steep_or_flat(problem, fit);
  if (problem.skewed && !problem.comes_from(Origin::diagonal) && problem.band.size() == 1 &&
      problem.rows > 1) {
    return NoRoute(
        "no route: a band of 0 leaves only the diagonal, which right and down steps "
        "cannot follow; widen the band");
  }
  if (!problem.open_begin && !problem.columns_of(0).contains(0))
    return blocked_by_window(problem, 0);
  const Range last = problem.columns_of(problem.rows - 1);
  if (last.empty() || (!problem.open_end && last.end < problem.columns)) {
    return blocked_by_window(problem, problem.rows);
  }
  return std::nullopt;
}

NoRoute blocked_by_window(const Problem& problem, std::int64_t rows_reached) {
  if (!problem.window.advice.empty()) return NoRoute("no route: " + problem.window.advice);
  const char* const name = problem.window.rows.empty() ? "band" : "window";
  const std::string place =
      rows_reached < problem.rows
          ? fmt::format("into row {}", rows_reached)
          : fmt::format("to the end, at row {}, column {}", problem.rows - 1, problem.columns - 1);
  if (rows_reached == 0 && !problem.open_begin) {
    return NoRoute("no route: the window leaves out the start, at row 0, column 0; widen it");
  }
  return NoRoute(
      fmt::format("no route: the {} leaves these steps no way {}; widen it", name, place));
}

NoRoute missed_by_jumps(const Problem& problem, const std::vector<std::int64_t>& fitting_columns) {
  const auto above =
      std::upper_bound(fitting_columns.begin(), fitting_columns.end(), problem.columns);
  std::string nearest = above == fitting_columns.begin() ? "" : std::to_string(above[-1]);
  if (above != fitting_columns.end())
    nearest += fmt::format("{}{}", nearest.empty() ? "" : " or ", *above);
  return NoRoute(fmt::format("no route: no mix of the steps' slopes leads through {} x {}; {}",
                             problem.rows, problem.columns,
                             nearest.empty()
                                 ? "change the number of rows, or add a step"
                                 : fmt::format("with these rows, {} columns would fit", nearest)));
}

}  // namespace gridsolve::route
