#pragma once

#include <cstddef>

#include "route/costs/costs.hpp"

namespace gridsolve::route {

/// The best route through values that can be read more than once.
[[nodiscard]] Route solve(const Problem& problem, const Costs& costs, std::size_t memory_budget,
                          const Execution& execution);

}  // namespace gridsolve::route
