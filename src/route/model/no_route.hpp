#pragma once

#include <optional>

#include "route/model/problem.hpp"

// Why the steps, the window and the shape leave no route, whatever the values are.

namespace gridsolve::route {

/// Finds the causes that need no sweep.
[[nodiscard]] std::optional<NoRoute> impassable_shape(const Problem& problem);

/// For a window in which steps get no further than the first `rows_reached` rows.
[[nodiscard]] NoRoute blocked_by_window(const Problem& problem, std::int64_t rows_reached);

/// For jumps that pass the end by. They can end after any of `fitting_columns` columns.
[[nodiscard]] NoRoute missed_by_jumps(const Problem& problem,
                                      const std::vector<std::int64_t>& fitting_columns);

}  // namespace gridsolve::route
