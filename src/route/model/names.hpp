#pragma once

#include <string_view>
#include <vector>

#include "gridsolve/route.hpp"

namespace gridsolve {

// The words that users type for a route's options. Letter case does not matter, and an unknown
// word is an `Error` that lists the known ones.

[[nodiscard]] RouteMode parse_route_mode(std::string_view name);
[[nodiscard]] Metric parse_metric(std::string_view name);

/// Reads a list such as "diagonal,up,left". "up-left" is another name for "diagonal".
[[nodiscard]] std::vector<Origin> parse_ties(std::string_view list);

[[nodiscard]] std::string_view route_mode_name(RouteMode mode);
[[nodiscard]] std::string_view origin_name(Origin origin);

}  // namespace gridsolve
