#pragma once

#include <functional>

#include "cli/contest/grid_problem.hpp"

namespace gridsolve::cli {

/// Drops rows and columns, and moves values towards `plainest`, for as long as `still_fails` holds
/// of the result. The last grid for which it holds is the smallest. It stops after some twenty
/// seconds.
void shrink(TestGrid grid, std::int64_t plainest,
            const std::function<bool(const TestGrid&)>& still_fails);

}  // namespace gridsolve::cli
