#pragma once

// The route's vectors and costs, and what all kernels here add to them. For *.simd.cpp files only.

#include "route/kernels/lanes.hpp"
#include "route/kernels/metric_lanes.hpp"
#include "series/kernels/kernels.hpp"

namespace gridsolve::series::GRIDSOLVE_TARGET {

using namespace route::GRIDSOLVE_TARGET;  // NOLINT(google-build-using-namespace)

static_assert(lanes <= max_lanes);

/// Whether every lane is above `limit`. NaN is not.
HWY_INLINE bool all_above(Doubles values, Doubles limit) {
  return less_bits(limit, values) == (1U << lanes) - 1;
}

/// The cost from each value to the nearest one between `low` and `high`.
template <Metric metric>
HWY_INLINE Doubles cost_outside(Doubles values, Doubles low, Doubles high) {
  return feature_cost<metric>(values, lesser(greater(values, low), high), 0);
}

}  // namespace gridsolve::series::GRIDSOLVE_TARGET
