#pragma once

#include <string_view>
#include <vector>

#include "gridsolve/route.hpp"

namespace gridsolve::io {

// The words that users type for a route's options. Letter case does not matter, and an unknown
// word is an `Error` that lists the known ones.

[[nodiscard]] std::vector<std::string_view> route_mode_names();
[[nodiscard]] RouteMode parse_route_mode(std::string_view name);
[[nodiscard]] Metric parse_metric(std::string_view name);

/// Reads a list such as "diagonal,up,left". "up-left" is another name for "diagonal".
[[nodiscard]] std::vector<Origin> parse_ties(std::string_view list);

/// Reads the name of a pattern, or jumps such as "1,1 1,2 2,1,0.5,3".
[[nodiscard]] RouteSteps parse_steps(std::string_view text);

/// Reads "itakura" or "slanted:W".
[[nodiscard]] RouteWindow parse_window(std::string_view text);

/// What follows from a route's options, before there is any input.
struct RouteGoal {
  bool minimize;
  /// Whether a matrix of integers gets an integer total.
  bool keeps_integers;
  double heaviest_weight;
  double largest_penalty;
};

/// Throws `Error` for options that exclude each other.
RouteGoal check_route_options(const RouteOptions& options, bool for_series);

}  // namespace gridsolve::io
