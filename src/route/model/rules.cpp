#include "route/model/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace gridsolve::route {
namespace {

std::vector<Origin> origins_of(RouteMode mode) {
  if (mode == RouteMode::manhattan) return {Origin::up, Origin::left};
  if (mode == RouteMode::dtw) return {Origin::diagonal, Origin::left, Origin::up};
  if (mode == RouteMode::monotonic) return {Origin::up, Origin::diagonal};
  return {Origin::up, Origin::diagonal, Origin::up_right};
}

std::vector<Step> steps_of_mode(RouteMode mode, const RouteOptions& options) {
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

void check_combination(const RouteOptions& options, RouteMode mode, Source source) {
  const auto refuse_if = [](bool conflict, const char* message) {
    if (conflict) throw Error(message);
  };
  if (options.steps) {
    refuse_if(mode != RouteMode::dtw, "steps need the mode dtw; choose that mode");
    refuse_if(!options.ties.empty(),
              "steps exclude ties; the step that is listed first wins a tie");
    refuse_if(options.diagonal_weight != 1,
              "steps exclude a diagonal weight; they have their own weights");
    refuse_if(options.accumulated,
              "steps exclude an accumulated table; give the cells' own values");
  }
  check_diagonal_weight(options, mode);
  refuse_if(source == Source::series && options.accumulated,
            "two series are not an accumulated table; ask for one or the other");
  refuse_if(options.band && options.window, "a window excludes a band; give one of them");
  const bool band =
      options.band || (options.window && std::holds_alternative<Band>(*options.window));
  refuse_if(band && (options.open_begin || options.open_end),
            "a band ties the route to both corners, so it excludes an open begin or end");
}

/// What the weights of every route add up to, if anything.
Divisor divisor_of(const std::vector<Step>& steps) {
  const auto each_weighs = [&](std::int64_t per_column) {
    return std::all_of(steps.begin(), steps.end(), [&](const Step& step) {
      return step.total_weight() ==
             static_cast<double>(step.back.row + per_column * step.back.column);
    });
  };
  if (each_weighs(0)) return Divisor::rows;
  return each_weighs(1) ? Divisor::rows_and_columns : Divisor::none;
}

Divisor checked_divisor(const Rules& rules) {
  const Divisor divisor = divisor_of(rules.steps);
  if (divisor == Divisor::none) {
    throw Error(
        "these steps cannot be normalized, since some routes weigh more than others; use steps "
        "such as symmetric2 or asymmetric");
  }
  if (divisor == Divisor::rows_and_columns && rules.open_begin) {
    throw Error(
        "with an open begin, only steps that weigh their rows can be normalized; use asymmetric "
        "steps");
  }
  return divisor;
}

Cell farthest(Cell a, Cell b) {
  return {std::max(a.row, b.row), std::max(a.column, b.column)};
}

void describe_steps(Rules& rules) {
  for (const Step& step : rules.steps) {
    const auto is_whole = [](double number) { return number == std::floor(number); };
    const bool diagonal = step.back.row != 0 && step.back.column != 0;
    rules.reach = farthest(rules.reach, step.back);
    rules.passed_reach = farthest(rules.passed_reach, step.passed[0].back);
    rules.comes_along_row |= step.back.row == 0;
    rules.heaviest_weight = std::max(rules.heaviest_weight, step.total_weight());
    rules.largest_penalty = std::max(rules.largest_penalty, std::abs(step.penalty));
    rules.whole_weights &= is_whole(step.weight) && is_whole(step.penalty);
    rules.weighted |= step.weight != 1 || step.penalty != 0;
    rules.priced |= (step.weight != 1 && !diagonal) || step.penalty != 0;
  }
  int neighbours = 0;
  for (const Origin origin : {Origin::up, Origin::left, Origin::diagonal, Origin::up_right}) {
    neighbours += rules.comes_from(origin) ? 1 : 0;
  }
  // Of the adjacent kernels, only that for three steps takes prices.
  rules.adjacent = neighbours == rules.step_count() && neighbours >= (rules.priced ? 3 : 2) &&
                   rules.comes_from(Origin::up) && !rules.starts_above;
}

}  // namespace

Rules make_rules(const RouteOptions& options, Source source) {
  const bool series = source == Source::series;
  const RouteMode mode = options.mode.value_or(series ? RouteMode::dtw : RouteMode::manhattan);
  const bool seam = mode == RouteMode::seam;
  check_combination(options, mode, source);
  Rules rules{.steps = options.steps ? steps_of(*options.steps) : steps_of_mode(mode, options),
              .sign = options.minimize.value_or(series || seam || mode == RouteMode::dtw) ? 1 : -1,
              .accumulated = options.accumulated,
              .open_begin = options.open_begin || seam,
              .open_end = options.open_end || seam,
              .counts_durations = mode == RouteMode::monotonic};
  // This is how dtw-python opens the begin, which it does for its asymmetric patterns only.
  rules.starts_above = options.open_begin && options.steps &&
                       std::holds_alternative<StepPattern>(*options.steps) &&
                       divisor_of(rules.steps) == Divisor::rows;
  if (options.normalize) rules.divisor = checked_divisor(rules);
  describe_steps(rules);
  return rules;
}

}  // namespace gridsolve::route
