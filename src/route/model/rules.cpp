#include "route/model/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace gridsolve::route {
namespace {

// With this weight, the longest route of 64-bit values still stays far inside 128 bits.
constexpr double max_weight = 1e6;

std::vector<Origin> origins_of(RouteMode mode) {
  if (mode == RouteMode::manhattan) return {Origin::up, Origin::left};
  if (mode == RouteMode::dtw) return {Origin::diagonal, Origin::left, Origin::up};
  if (mode == RouteMode::monotonic) return {Origin::up, Origin::diagonal};
  return {Origin::up, Origin::diagonal, Origin::up_right};
}

std::vector<Step> steps_of(RouteMode mode, const RouteOptions& options) {
  std::vector<Origin> origins = origins_of(mode);
  auto unplaced = origins.begin();
  for (const Origin origin : options.ties) {
    const std::string_view name = origin_names.at(static_cast<std::size_t>(origin));
    const auto found = std::find(origins.begin(), origins.end(), origin);
    if (found == origins.end()) {
      throw Error(fmt::format("the ties name '{}', but no {} route comes from there; leave it out",
                              name, mode_names.at(static_cast<std::size_t>(mode))));
    }
    if (found < unplaced) throw Error(fmt::format("the ties name '{}' twice; name it once", name));
    std::rotate(unplaced++, found, found + 1);
  }
  std::vector<Step> steps(origins.size());
  std::transform(origins.begin(), origins.end(), steps.begin(), [&](Origin origin) {
    const Cell back = offset_of(origin);
    return Step{back, back.row != 0 && back.column != 0 ? options.diagonal_weight : 1};
  });
  return steps;
}

void check_diagonal_weight(const RouteOptions& options, RouteMode mode) {
  const double weight = options.diagonal_weight;
  if (weight == 1) return;
  if (!(weight >= 0 && weight <= max_weight)) {
    throw Error(
        fmt::format("the diagonal weight is {}; use a number from 0 to {}", weight, max_weight));
  }
  if (options.accumulated) {
    throw Error("an accumulated table already holds its weights; leave out the diagonal weight");
  }
  if (mode == RouteMode::manhattan) {
    throw Error(
        "a manhattan route has no diagonal step to weigh; choose another mode, such as dtw");
  }
}

}  // namespace

Rules make_rules(const RouteOptions& options, Source source) {
  const bool series = source == Source::series;
  const RouteMode mode = options.mode.value_or(series ? RouteMode::dtw : RouteMode::manhattan);
  const bool seam = mode == RouteMode::seam;
  Rules rules{.steps = steps_of(mode, options),
              .sign = options.minimize.value_or(series || seam || mode == RouteMode::dtw) ? 1 : -1,
              .accumulated = options.accumulated,
              .open_begin = options.open_begin || seam,
              .open_end = options.open_end || seam,
              .counts_durations = mode == RouteMode::monotonic};
  check_diagonal_weight(options, mode);
  if (series && options.accumulated) {
    throw Error("two series are not an accumulated table; ask for one or the other");
  }
  if (options.band && options.window) throw Error("give either a band or a window");
  if ((options.band || options.window) && (options.open_begin || options.open_end)) {
    throw Error("a band ties the route to both corners, so it excludes an open begin or end");
  }
  for (const Step& step : rules.steps) {
    rules.heaviest_weight = std::max(rules.heaviest_weight, step.weight);
    rules.weighted |= step.weight != 1;
    rules.whole_weights &= step.weight == std::floor(step.weight);
  }
  return rules;
}

}  // namespace gridsolve::route
