#pragma once

#include <vector>

#include "screenshots/samples.hpp"

namespace gridsolve::screenshots {

/// Something that reads as 1 to 8, by its centre and its height in pixels.
struct Digit {
  double x = 0;
  double y = 0;
  double height = 0;
};

/// Most digits of the picture, of any size, on the board or not. They are sorted by x.
[[nodiscard]] std::vector<Digit> find_digits(const RgbView& picture);

/// The part of sorted `digits` whose x lies within `reach` of `x`.
[[nodiscard]] std::span<const Digit> digits_near(std::span<const Digit> digits, double x,
                                                 double reach);

}  // namespace gridsolve::screenshots
