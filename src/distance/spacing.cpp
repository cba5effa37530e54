#include "distance/spacing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "gridsolve/error.hpp"

namespace gridsolve::distance {
namespace {

constexpr double smallest_side = 1e-100;
constexpr double largest_side = 1e100;
constexpr double largest_ratio = 1e6;
constexpr int largest_denominator = 100;
/// What rounding two decimal sides and dividing them can add up to.
constexpr double ratio_error = 4 * std::numeric_limits<double>::epsilon();

Spacing spacing_of_steps(PixelSize size, double short_step, double long_step, bool whole) {
  const double x_step = size.width < size.height ? short_step : long_step;
  const double y_step = size.width < size.height ? long_step : short_step;
  const double unit = std::min(size.width, size.height) / short_step;
  return {x_step, y_step, x_step * x_step, y_step * y_step, unit, whole};
}

}  // namespace

Spacing make_spacing(PixelSize size) {
  for (const double side : {size.width, size.height}) {
    if (!(side >= smallest_side && side <= largest_side)) {
      throw Error(fmt::format("the pixel size is {} x {}, but each side must lie between {} and {}",
                              size.width, size.height, smallest_side, largest_side));
    }
  }
  if (size.width == size.height) return {.unit = size.width};
  const double ratio = std::max(size.width, size.height) / std::min(size.width, size.height);
  if (ratio > largest_ratio) {
    throw Error(
        fmt::format("the pixel size is {} x {}, but a side may be at most {} times the other",
                    size.width, size.height, largest_ratio));
  }
  for (int denominator = 1; denominator <= largest_denominator; ++denominator) {
    const double numerator = std::round(ratio * denominator);
    if (std::abs(ratio * denominator - numerator) <= ratio_error * numerator) {
      return spacing_of_steps(size, denominator, numerator, true);
    }
  }
  return spacing_of_steps(size, 1, ratio, false);
}

Circle make_circle(double x, double y, double squared, const Spacing& spacing) {
  return {x, y, std::sqrt(squared) * spacing.unit, squared * (spacing.unit * spacing.unit)};
}

}  // namespace gridsolve::distance
