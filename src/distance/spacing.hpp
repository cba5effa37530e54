#pragma once

#include <optional>

#include "gridsolve/circle.hpp"
#include "gridsolve/sphere.hpp"

namespace gridsolve::distance {

/// The lengths of a cell's sides in the solver's own unit. They are whole numbers whenever the
/// sides have simple ratios, so that squared distances, and with them ties, are exact.
///
/// A mask's z is a copy of its y, so z is always the step from one layer of a `Stack` to the next.
struct Spacing {
  double x_step = 1;
  double y_step = 1;
  double z_step = 1;
  /// The steps, squared.
  double x_weight = 1;
  double y_weight = 1;
  double z_weight = 1;
  /// The solver's unit in the caller's.
  double unit = 1;
  bool whole = true;

  /// The squared length of an offset in cells. Kernels round in this same order.
  [[nodiscard]] double squared(double columns, double rows, double layers) const {
    return x_weight * (columns * columns) +
           (y_weight * (rows * rows) + z_weight * (layers * layers));
  }
  [[nodiscard]] double squared(double columns, double rows) const {
    return x_weight * (columns * columns) + y_weight * (rows * rows);
  }

  /// A squared length must be below this share of another to be really shorter. Where the steps are
  /// not whole, equal lengths can differ by rounding.
  [[nodiscard]] double shorter() const { return whole ? 1 : 1 - 0x1p-40; }

  /// A squared length without the last bits that rounding can change. Unlike a tolerance this gives
  /// a true order, so a winner does not depend on the order in which lengths are met.
  [[nodiscard]] double rank(double squared) const {
    const double scaled = squared * rank_factor();
    return scaled - (scaled - squared);
  }
  /// Veltkamp's split: a factor of 2^n + 1 rounds away n bits.
  [[nodiscard]] double rank_factor() const { return whole ? 1 : 0x1p16 + 1; }
};

/// Throws `Error` for a size outside the limits of `PixelSize`.
[[nodiscard]] Spacing make_spacing(PixelSize size);
[[nodiscard]] Spacing make_spacing(VoxelSize size);

/// The radius in the solver's unit that a disc or sphere needs to reach `min_radius`. Throws
/// `Error` if that is negative or not finite.
[[nodiscard]] double least_radius(std::optional<double> min_radius, const Spacing& spacing);

/// A circle in the caller's unit, from a squared radius in the solver's.
[[nodiscard]] Circle make_circle(double x, double y, double squared, const Spacing& spacing);

}  // namespace gridsolve::distance
