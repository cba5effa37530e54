#pragma once

#include "core/grid.hpp"
#include "gridsolve/route.hpp"
#include "io/input.hpp"

namespace gridsolve::io {

/// The best route through a file in the contest's format, found while the file is read.
[[nodiscard]] Route solve_route_contest(Input& input, const RouteOptions& options,
                                        const Execution& execution);

/// The costs of `rows` x `columns` pairs of samples, spread evenly over two series. For shading.
[[nodiscard]] Grid sampled_costs(const GridView& a, const GridView& b, Metric metric,
                                 std::size_t rows, std::size_t columns);

}  // namespace gridsolve::io
