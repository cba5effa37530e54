#pragma once

#include <array>
#include <cmath>
#include <string_view>

#include "gridsolve/route.hpp"

// The formulas themselves are in kernels/metric_lanes.hpp.

namespace gridsolve::route {

/// In the order of the enumeration.
inline constexpr std::array<std::string_view, 5> metric_names{
    "euclidean", "sqeuclidean", "cityblock", "cosine", "root_sqeuclidean"};

/// The cheapest metric that gives each cell the same cost. Never `root_sqeuclidean`.
[[nodiscard]] constexpr Metric cell_metric(Metric metric, std::size_t features) {
  if (metric == Metric::root_sqeuclidean) return Metric::sqeuclidean;
  return metric == Metric::euclidean && features == 1 ? Metric::cityblock : metric;
}

/// The total of a route whose cells' costs add up to `sum`.
[[nodiscard]] inline double total_under(Metric metric, double sum) {
  return metric == Metric::root_sqeuclidean ? std::sqrt(sum) : sum;
}

}  // namespace gridsolve::route
