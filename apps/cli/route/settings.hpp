#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/common_options.hpp"
#include "gridsolve/route.hpp"
#include "io/read_options.hpp"

namespace gridsolve::cli {

struct RouteSettings {
  std::vector<std::string> files;
  /// Two paths, or none.
  std::vector<std::string> series;
  /// The second series' columns, where they differ from the first's.
  std::vector<std::string> second_columns;
  std::optional<Metric> metric;
  RouteOptions route;
  std::optional<Band> band;
  bool minimize = false;
  bool maximize = false;
  io::ReadOptions input;
  std::string plot;
  std::string warped;
  CommonOptions common;
};

void add_route_options(Command& command, RouteSettings& settings);

/// Refuses options that exclude each other, before any input is read, and completes `route`.
void settle_route_options(RouteSettings& settings);

}  // namespace gridsolve::cli
