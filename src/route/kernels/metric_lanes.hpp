#pragma once

// The metrics, on vectors. For *.simd.cpp files only.

#include "gridsolve/route.hpp"
#include "route/kernels/lanes.hpp"

namespace gridsolve::route::GRIDSOLVE_TARGET {

/// What one feature adds to the cost of two samples. `chain` numbers the sums that run side by
/// side. Even ones subtract with a multiply-add: the bits are the same, and it uses an idle unit.
template <Metric metric>
HWY_INLINE Doubles feature_cost(Doubles a, Doubles b, int chain) {
  if constexpr (metric == Metric::cosine) return a * b;
  const Doubles difference = lanes > 2 && chain % 2 == 0 ? add_signed(a, b, splat(-1)) : a - b;
  return metric == Metric::cityblock ? magnitude(difference) : difference * difference;
}

/// The cost of two samples, from the sum over their features. Only `cosine` needs `lengths`, the
/// product of the samples' lengths.
template <Metric metric>
HWY_INLINE Doubles sample_cost(Doubles sum, Doubles lengths) {
  // Rounding can carry a cosine just past 1.
  if (metric == Metric::cosine)
    return splat(1) - greater(lesser(sum / lengths, splat(1)), splat(-1));
  return metric == Metric::euclidean ? square_root(sum) : sum;
}

}  // namespace gridsolve::route::GRIDSOLVE_TARGET
