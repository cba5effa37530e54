#pragma once

// What one feature adds to the cost of two samples. For *.simd.cpp files only.

#include "gridsolve/route.hpp"
#include "route/kernels/lanes.hpp"

namespace gridsolve::route::GRIDSOLVE_TARGET {

/// Every other chain subtracts on the multiplier, which would otherwise idle beside the adder.
template <Metric metric>
HWY_INLINE Doubles feature_cost(Doubles a, Doubles b, int chain) {
  if constexpr (metric == Metric::cosine) return a * b;
  const Doubles difference = lanes > 2 && chain % 2 == 0 ? add_signed(a, b, splat(-1)) : a - b;
  return metric == Metric::cityblock ? magnitude(difference) : difference * difference;
}

}  // namespace gridsolve::route::GRIDSOLVE_TARGET
