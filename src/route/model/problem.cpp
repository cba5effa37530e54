#include "route/model/problem.hpp"

#include <fmt/format.h>

#include "route/model/names.hpp"

namespace gridsolve::route {
namespace {

// With this weight, the longest route of 64-bit values still stays far inside 128 bits.
constexpr double max_diagonal_weight = 1e6;

Rules default_rules(RouteMode mode) {
  switch (mode) {
    case RouteMode::manhattan:
      return {mode, -1, {Origin::up, Origin::left}, 2};
    case RouteMode::dtw:
      return {mode, 1, {Origin::diagonal, Origin::left, Origin::up}, 3};
    case RouteMode::monotonic:
      return {mode, -1, {Origin::up, Origin::diagonal}, 2};
    case RouteMode::seam:
      break;
  }
  return {mode, 1, {Origin::up, Origin::diagonal, Origin::up_right}, 3};
}

void prefer_origins(Rules& rules, const std::vector<Origin>& ties) {
  auto* unplaced = rules.origins.data();
  auto* const end = unplaced + rules.origin_count;
  for (const Origin origin : ties) {
    auto* const found = std::find(rules.origins.data(), end, origin);
    if (found == end) {
      throw Error(fmt::format("the ties name '{}', but no {} route comes from there; leave it out",
                              origin_name(origin), route_mode_name(rules.mode)));
    }
    if (found < unplaced) {
      throw Error(fmt::format("the ties name '{}' twice; name it once", origin_name(origin)));
    }
    std::rotate(unplaced++, found, found + 1);
  }
}

void check_diagonal_weight(const RouteOptions& options, RouteMode mode) {
  const double weight = options.diagonal_weight;
  if (weight == 1) return;
  if (!(weight >= 0 && weight <= max_diagonal_weight)) {
    throw Error(fmt::format("the diagonal weight is {}; use a number from 0 to {}", weight,
                            max_diagonal_weight));
  }
  if (options.accumulated) {
    throw Error("an accumulated table already holds its weights; leave out the diagonal weight");
  }
  if (mode == RouteMode::manhattan) {
    throw Error(
        "a manhattan route has no diagonal step to weigh; choose another mode, such as dtw");
  }
}

bool lacks_frames(const Problem& problem) {
  return problem.mode == RouteMode::monotonic && problem.columns > problem.rows &&
         !problem.open_begin && !problem.open_end;
}

bool lacks_room_to_turn(const Problem& problem) {
  return problem.mode == RouteMode::manhattan && problem.band.size() == 1 && problem.rows > 1;
}

}  // namespace

Rules make_rules(const RouteOptions& options, RouteMode default_mode) {
  Rules rules = default_rules(options.mode.value_or(default_mode));
  if (options.minimize) rules.sign = *options.minimize ? 1 : -1;
  prefer_origins(rules, options.ties);
  check_diagonal_weight(options, rules.mode);
  if (options.band && (options.open_begin || options.open_end)) {
    throw Error("a band ties the route to both corners, so it excludes an open begin or end");
  }
  rules.diagonal_weight = options.diagonal_weight;
  rules.accumulated = options.accumulated;
  rules.open_begin = options.open_begin || rules.mode == RouteMode::seam;
  rules.open_end = options.open_end || rules.mode == RouteMode::seam;
  return rules;
}

Problem make_problem(std::size_t rows, std::size_t columns, const RouteOptions& options,
                     RouteMode default_mode) {
  const Rules rules = make_rules(options, default_mode);
  if (rows == 0 || columns == 0) {
    throw Error(fmt::format("the matrix is empty ({} x {}); a route needs at least one cell", rows,
                            columns));
  }
  if (rows > max_route_side || columns > max_route_side) {
    throw Error(fmt::format("the matrix is {} x {}, but a side may be at most {}; split it up",
                            rows, columns, max_route_side));
  }
  const auto height = static_cast<std::int64_t>(rows);
  const auto width = static_cast<std::int64_t>(columns);
  const auto margin =
      static_cast<std::int64_t>(std::min(options.band.value_or(max_route_side), max_route_side));
  const Range band{std::min<std::int64_t>(0, width - height) - margin,
                   std::max<std::int64_t>(0, width - height) + margin + 1};
  return {rules, height, width, band};
}

bool has_passable_shape(const Problem& problem) {
  return !lacks_frames(problem) && !lacks_room_to_turn(problem);
}

void require_passable_shape(const Problem& problem) {
  if (lacks_frames(problem)) {
    throw NoRoute(
        fmt::format("no route: a monotonic route needs a row (frame) for each column (token), but "
                    "the matrix is {} x {}; transpose it if its rows are the tokens",
                    problem.rows, problem.columns));
  }
  if (lacks_room_to_turn(problem)) {
    throw NoRoute(
        "no route: a band of 0 leaves only the diagonal, which right and down steps "
        "cannot follow; widen the band");
  }
}

}  // namespace gridsolve::route
