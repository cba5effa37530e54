#include "distance/spacing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <string>

#include "gridsolve/error.hpp"

namespace gridsolve::distance {
namespace {

constexpr double smallest_side = 1e-100;
constexpr double largest_side = 1e100;
constexpr double largest_ratio = 1e6;
constexpr int largest_denominator = 100;
/// What rounding two decimal sides and dividing them can add up to.
constexpr double ratio_error = 4 * std::numeric_limits<double>::epsilon();

using Sides = std::array<double, 3>;

Spacing spacing_of_steps(Sides steps, double unit, bool whole) {
  const auto [x, y, z] = steps;
  return {x, y, z, x * x, y * y, z * z, unit, whole};
}

Spacing spacing_of_sides(Sides sides, bool is_volume) {
  const auto refuse = [&](const std::string& rule) {
    throw Error(fmt::format("the {} size is {} x {}{}, but {}", is_volume ? "voxel" : "pixel",
                            sides[0], sides[1], is_volume ? fmt::format(" x {}", sides[2]) : "",
                            rule));
  };
  for (const double side : sides) {
    if (!(side >= smallest_side && side <= largest_side)) {
      refuse(fmt::format("each side must lie between {} and {}", smallest_side, largest_side));
    }
  }
  const double shortest = *std::min_element(sides.begin(), sides.end());
  const Sides ratios{sides[0] / shortest, sides[1] / shortest, sides[2] / shortest};
  if (*std::max_element(ratios.begin(), ratios.end()) > largest_ratio) {
    refuse(fmt::format("a side may be at most {} times {}", largest_ratio,
                       is_volume ? "another" : "the other"));
  }
  for (int denominator = 1; denominator <= largest_denominator; ++denominator) {
    Sides steps{};
    bool whole = true;
    for (std::size_t axis = 0; axis < steps.size(); ++axis) {
      steps[axis] = std::round(ratios[axis] * denominator);
      whole &= std::abs(ratios[axis] * denominator - steps[axis]) <= ratio_error * steps[axis];
    }
    if (whole) return spacing_of_steps(steps, shortest / denominator, true);
  }
  return spacing_of_steps(ratios, shortest, false);
}

}  // namespace

Spacing make_spacing(PixelSize size) {
  return spacing_of_sides({size.width, size.height, size.height}, false);
}

Spacing make_spacing(VoxelSize size) {
  return spacing_of_sides({size.width, size.height, size.depth}, true);
}

double least_radius(std::optional<double> min_radius, const Spacing& spacing) {
  const double radius = min_radius.value_or(0);
  if (!(radius >= 0) || std::isinf(radius)) {
    throw Error(
        fmt::format("the minimum radius is {}, but must be finite and not negative", radius));
  }
  // A radius that misses the minimum by rounding alone still counts.
  constexpr double tolerance = 1e-9;
  return radius / spacing.unit * (1 - tolerance);
}

Circle make_circle(double x, double y, double squared, const Spacing& spacing) {
  return {x, y, std::sqrt(squared) * spacing.unit, squared * (spacing.unit * spacing.unit)};
}

}  // namespace gridsolve::distance
