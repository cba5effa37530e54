#pragma once

#include <cstddef>

#include "core/simd.hpp"
#include "distance/pass/lengths.hpp"
#include "distance/spacing.hpp"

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

/// The squared distances of a line and of the lines around it, as `rows[layer][line]` with the line
/// itself in the middle. Each has a 0 before and after it, and is all 0 outside the field.
struct Surroundings {
  int layer = 0;
  int line = 0;
  const double* rows[3][3] = {};
};

GRIDSOLVE_DECLARE_KERNELS(
    /// Lists the columns whose balls may hold a cell that no larger ball beside them holds, and
    /// returns how many they are. Only those can give a cell its thickness.
    int find_needed(const Surroundings& around, int count, const Spacing& spacing, int* columns);

    /// Copies the balls that reach into `bounds`, in order, and returns how many they are.
    std::size_t keep_reaching(const BallList& balls, const Bounds& bounds, const double* weights,
                              const BallList& kept);

    /// For each point, the squared radius of the first ball that holds it, or else 0.
    void find_holders(const BallList& balls, const Point* points, int count, const double* weights,
                      double* squared);)

}  // namespace gridsolve::distance
