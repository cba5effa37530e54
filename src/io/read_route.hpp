#pragma once

#include "io/format.hpp"
#include "io/input.hpp"
#include "io/read_options.hpp"
#include "io/tables/table.hpp"

namespace gridsolve::io {

// Transposing, and columns that are given by number, apply to arrays and pictures too.

/// The format of a route's matrix. Text comes out as `contest` or `table`. Consumes nothing.
[[nodiscard]] Format detect_route_format(Input& input, const ReadOptions& options, Doubts& doubts);

/// A matrix in any format, the contest's included.
[[nodiscard]] Table read_route_matrix(Input& input, const ReadOptions& options, Doubts& doubts);

/// A sample per row and a feature per column. Text is always a table.
[[nodiscard]] Table read_series(Input& input, const ReadOptions& options, Doubts& doubts);

}  // namespace gridsolve::io
