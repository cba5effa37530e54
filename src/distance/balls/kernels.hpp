#pragma once

#include <cstddef>

#include "core/simd.hpp"
#include "distance/pass/lengths.hpp"

namespace gridsolve::distance {

/// A column, a line and a layer.
struct Point {
  int along[3];
};

/// The points from `low` to `high`, both included.
struct Bounds {
  Point low;
  Point high;
};

/// Balls as four arrays that start `pitch` apart: the three coordinates, and the squared radii.
struct BallList {
  Lengths values;
  std::size_t pitch = 0;
  std::size_t count = 0;
};

GRIDSOLVE_DECLARE_KERNELS(
    /// Copies the balls that reach into `bounds`, in order, and returns how many they are.
    std::size_t keep_reaching(const BallList& balls, const Bounds& bounds, const double* weights,
                              const BallList& kept);

    /// For each point, the squared radius of the first ball that holds it, or else 0.
    void find_holders(const BallList& balls, const Point* points, int count, const double* weights,
                      double* squared);)

}  // namespace gridsolve::distance
