#pragma once

#include <string>

#include "gridsolve/route.hpp"
#include "plot/figure.hpp"
#include "plot/parts/curves.hpp"

// `options` are those that found the route.

namespace gridsolve::plot {

/// A route on a heat map of its matrix, with the values where the cells are large enough.
[[nodiscard]] Figure route_figure(const std::string& title, const GridView& values,
                                  const RouteOptions& options, const Route& route);

/// Two series with lines between the samples that a route matches, above the route on their costs.
/// A match in a small part of `b` is enlarged, under an overview.
[[nodiscard]] Figure alignment_figure(const NamedSeries& a, const NamedSeries& b, Metric metric,
                                      const RouteOptions& options, const Route& route);

}  // namespace gridsolve::plot
