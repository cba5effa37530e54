#pragma once

#include <cmath>
#include <span>

#include "gridsolve/mines/picture.hpp"

namespace gridsolve::screenshots {

using mines::RgbView;

/// Each part runs from 0 to 255.
struct Colour {
  float red = 0;
  float green = 0;
  float blue = 0;

  Colour operator+(Colour other) const {
    return {red + other.red, green + other.green, blue + other.blue};
  }
  Colour operator*(float factor) const { return {red * factor, green * factor, blue * factor}; }
  Colour operator-(Colour other) const { return *this + other * -1; }

  [[nodiscard]] float brightness() const { return 0.3F * red + 0.59F * green + 0.11F * blue; }
  /// The size of a difference, squared. Hue counts less than brightness, since JPEG smears it.
  [[nodiscard]] float squared() const {
    const float light = brightness();
    return light * light +
           0.16F * ((red - light) * (red - light) + (blue - light) * (blue - light));
  }
};

[[nodiscard]] inline float distance(Colour a, Colour b) {
  return std::sqrt((a - b).squared());
}

/// A rectangle, in pixels from the picture's top left corner.
struct Box {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;

  /// The part that starts at these shares of the width and the height, and spans those.
  [[nodiscard]] Box part(double across, double down, double wide, double high) const {
    return {left + across * width, top + down * height, wide * width, high * height};
  }
};

/// Cuts `box` into rows of `columns` equal parts, and gives each part's mean colour. The picture's
/// outermost pixels stand for all that lies beyond them.
void sample(const RgbView& picture, const Box& box, int columns, std::span<Colour> samples);

/// The median of each part.
[[nodiscard]] Colour median_colour(std::span<const Colour> samples);

}  // namespace gridsolve::screenshots
