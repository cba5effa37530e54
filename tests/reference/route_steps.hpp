#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "gridsolve/route.hpp"

// Steps and windows, written out one by one.

namespace gridsolve::reference {

struct Term {
  Cell back;
  double weight;
};

struct Step {
  Cell back;
  /// The last is the cell that the step lands on.
  std::vector<Term> terms;
  double penalty = 0;
};

inline std::vector<Origin> origins_in_order(RouteMode mode, std::vector<Origin> ties) {
  std::vector<Origin> defaults{Origin::up, Origin::left};
  if (mode == RouteMode::dtw) defaults = {Origin::diagonal, Origin::left, Origin::up};
  if (mode == RouteMode::monotonic) defaults = {Origin::up, Origin::diagonal};
  if (mode == RouteMode::seam) defaults = {Origin::up, Origin::diagonal, Origin::up_right};
  for (const Origin origin : defaults) {
    if (std::find(ties.begin(), ties.end(), origin) == ties.end()) ties.push_back(origin);
  }
  return ties;
}

inline Step jump(std::int64_t rows, std::int64_t columns, double weight = 1, double penalty = 0) {
  return {{rows, columns}, {{{0, 0}, weight}}, penalty};
}

/// Table I of Sakoe and Chiba (1978), and two simpler patterns.
inline std::vector<Step> steps_of(StepPattern pattern) {
  constexpr double third = 1.0 / 3;
  switch (pattern) {
    case StepPattern::symmetric1:
      return {jump(1, 1), jump(0, 1), jump(1, 0)};
    case StepPattern::asymmetric:
      return {jump(1, 0), jump(1, 1), jump(1, 2)};
    case StepPattern::symmetric2:
    case StepPattern::symmetric_p0:
      return {jump(1, 1, 2), jump(0, 1), jump(1, 0)};
    case StepPattern::asymmetric_p0:
      return {jump(0, 1, 0), jump(1, 1), jump(1, 0)};
    case StepPattern::symmetric_p05:
      return {{{1, 3}, {{{0, 2}, 2}, {{0, 1}, 1}, {{0, 0}, 1}}},
              {{1, 2}, {{{0, 1}, 2}, {{0, 0}, 1}}},
              jump(1, 1, 2),
              {{2, 1}, {{{1, 0}, 2}, {{0, 0}, 1}}},
              {{3, 1}, {{{2, 0}, 2}, {{1, 0}, 1}, {{0, 0}, 1}}}};
    case StepPattern::asymmetric_p05:
      return {{{1, 3}, {{{0, 2}, third}, {{0, 1}, third}, {{0, 0}, third}}},
              {{1, 2}, {{{0, 1}, 0.5}, {{0, 0}, 0.5}}},
              jump(1, 1),
              {{2, 1}, {{{1, 0}, 1}, {{0, 0}, 1}}},
              {{3, 1}, {{{2, 0}, 1}, {{1, 0}, 1}, {{0, 0}, 1}}}};
    case StepPattern::symmetric_p1:
      return {{{1, 2}, {{{0, 1}, 2}, {{0, 0}, 1}}},
              jump(1, 1, 2),
              {{2, 1}, {{{1, 0}, 2}, {{0, 0}, 1}}}};
    case StepPattern::asymmetric_p1:
      return {{{1, 2}, {{{0, 1}, 0.5}, {{0, 0}, 0.5}}},
              jump(1, 1),
              {{2, 1}, {{{1, 0}, 1}, {{0, 0}, 1}}}};
    case StepPattern::symmetric_p2:
      return {{{2, 3}, {{{1, 2}, 2}, {{0, 1}, 2}, {{0, 0}, 1}}},
              jump(1, 1, 2),
              {{3, 2}, {{{2, 1}, 2}, {{1, 0}, 2}, {{0, 0}, 1}}}};
    case StepPattern::asymmetric_p2:
      break;
  }
  return {{{2, 3}, {{{1, 2}, 2 * third}, {{0, 1}, 2 * third}, {{0, 0}, 2 * third}}},
          jump(1, 1),
          {{3, 2}, {{{2, 1}, 1}, {{1, 0}, 1}, {{0, 0}, 1}}}};
}

inline const StepPattern* pattern_of(const RouteOptions& options) {
  return options.steps ? std::get_if<StepPattern>(&*options.steps) : nullptr;
}

inline bool is_asymmetric(const RouteOptions& options) {
  const StepPattern* pattern = pattern_of(options);
  return pattern != nullptr &&
         (*pattern == StepPattern::asymmetric || *pattern == StepPattern::asymmetric_p0 ||
          *pattern == StepPattern::asymmetric_p05 || *pattern == StepPattern::asymmetric_p1 ||
          *pattern == StepPattern::asymmetric_p2);
}

inline std::vector<Step> steps_of(const RouteOptions& options) {
  if (const StepPattern* pattern = pattern_of(options)) return steps_of(*pattern);
  std::vector<Step> steps;
  if (options.steps) {
    for (const Jump& given : std::get<std::vector<Jump>>(*options.steps)) {
      steps.push_back(jump(given.rows, given.columns, given.weight, given.penalty));
    }
    return steps;
  }
  for (const Origin origin :
       origins_in_order(options.mode.value_or(RouteMode::manhattan), options.ties)) {
    if (origin == Origin::left) steps.push_back(jump(0, 1));
    if (origin == Origin::up) steps.push_back(jump(1, 0));
    if (origin == Origin::diagonal) steps.push_back(jump(1, 1, options.diagonal_weight));
    if (origin == Origin::up_right) steps.push_back(jump(1, -1, options.diagonal_weight));
  }
  return steps;
}

/// `size` holds the numbers of rows and columns.
inline bool in_window(const RouteOptions& options, Cell size, Cell cell) {
  if (!options.band && !options.window) return true;
  const std::int64_t above = options.open_begin && is_asymmetric(options) ? 1 : 0;
  const std::int64_t n = size.row + above, m = size.column, i = cell.row + above, j = cell.column;
  const RouteWindow band(Band(options.band.value_or(0)));
  const RouteWindow& window = options.window ? *options.window : band;
  if (const auto* spans = std::get_if<std::vector<Span>>(&window)) {
    return (*spans)[cell.row].first <= j && j <= (*spans)[cell.row].last;
  }
  if (const auto* slanted = std::get_if<SlantedWindow>(&window)) {
    return std::abs(j * n - i * m) <= static_cast<std::int64_t>(slanted->width) * n;
  }
  if (std::holds_alternative<ItakuraWindow>(window)) {
    return (i == 0 && j == 0) ||
           (j < 2 * i && i <= 2 * j && n - 1 - i <= 2 * (m - j) && m - 1 - j < 2 * (n - i));
  }
  const auto width = static_cast<std::int64_t>(std::get<Band>(window).cells(std::max(n, m)));
  return std::min<std::int64_t>(0, m - n) - width <= j - i &&
         j - i <= std::max<std::int64_t>(0, m - n) + width;
}

}  // namespace gridsolve::reference
