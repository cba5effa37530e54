#include "route/model/problem.hpp"

#include <fmt/format.h>

namespace gridsolve::route {

Range band_diagonals(std::size_t rows, std::size_t columns, const Band& band) {
  const auto surplus = static_cast<std::int64_t>(columns) - static_cast<std::int64_t>(rows);
  const auto margin = static_cast<std::int64_t>(band.cells(std::max(rows, columns)));
  return {std::min<std::int64_t>(0, surplus) - margin,
          std::max<std::int64_t>(0, surplus) + margin + 1};
}

Problem::Problem(std::size_t height, std::size_t width, const RouteOptions& options, Source source)
    : Rules(make_rules(options, source)),
      rows(static_cast<std::int64_t>(height)),
      columns(static_cast<std::int64_t>(width)) {
  if (height == 0 || width == 0) {
    throw Error(fmt::format("the matrix is empty ({} x {}); a route needs at least one cell",
                            height, width));
  }
  if (height > max_route_side || width > max_route_side) {
    throw Error(fmt::format("the matrix is {} x {}, but a side may be at most {}; split it up",
                            height, width, max_route_side));
  }
  band = band_diagonals(height, width,
                        options.window ? std::get<Band>(*options.window)
                                       : Band(options.band.value_or(max_route_side)));
}

std::optional<NoRoute> impassable_shape(const Problem& problem) {
  if (problem.counts_durations && problem.columns > problem.rows && !problem.open_begin &&
      !problem.open_end) {
    return NoRoute(
        fmt::format("no route: a monotonic route needs a row (frame) for each column (token), but "
                    "the matrix is {} x {}; transpose it if its rows are the tokens",
                    problem.rows, problem.columns));
  }
  if (!problem.comes_from(Origin::diagonal) && problem.band.size() == 1 && problem.rows > 1) {
    return NoRoute(
        "no route: a band of 0 leaves only the diagonal, which right and down steps "
        "cannot follow; widen the band");
  }
  return std::nullopt;
}

}  // namespace gridsolve::route
