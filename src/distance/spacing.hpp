#pragma once

#include "gridsolve/circle.hpp"

namespace gridsolve::distance {

/// The lengths of a cell's sides in the solver's own unit. They are whole numbers whenever the
/// pixel size has a simple ratio, so that squared distances, and with them ties, are exact.
struct Spacing {
  double x_step = 1;
  double y_step = 1;
  /// The steps, squared.
  double x_weight = 1;
  double y_weight = 1;
  /// The solver's unit in the caller's.
  double unit = 1;
  bool whole = true;

  /// The squared length of an offset in cells. Kernels round in this same order.
  [[nodiscard]] double squared(double columns, double rows) const {
    return x_weight * (columns * columns) + y_weight * (rows * rows);
  }
};

/// Throws `Error` for a size outside the limits of `PixelSize`.
[[nodiscard]] Spacing make_spacing(PixelSize size);

/// A circle in the caller's unit, from a squared radius in the solver's.
[[nodiscard]] Circle make_circle(double x, double y, double squared, const Spacing& spacing);

}  // namespace gridsolve::distance
