#pragma once

#include <cstdint>
#include <vector>

#include "plot/picture.hpp"

namespace gridsolve::plot {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
};

// Blue against orange stays distinct under the common kinds of colour blindness.
inline constexpr Colour paper{255, 255, 255};
inline constexpr Colour ink{36, 42, 56};
inline constexpr Colour faint_ink{110, 118, 134};
inline constexpr Colour blue{30, 110, 210};
inline constexpr Colour orange{240, 105, 20};

/// `from`, moved towards `to` by a share from 0 to 1.
[[nodiscard]] Colour mix(Colour from, Colour to, double share);

/// A place in pixels. The top left pixel is the square from 0, 0 to 1, 1.
struct Point {
  double x = 0;
  double y = 0;
};

struct Box {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;

  [[nodiscard]] int right() const { return left + width; }
  [[nodiscard]] int bottom() const { return top + height; }
};

struct Ellipse {
  Point centre;
  double x_radius = 0;
  double y_radius = 0;
};

/// Draws shapes with smooth edges. What falls outside the picture is dropped.
class Canvas {
 public:
  Canvas(int width, int height);

  void paint(int x, int y, Colour colour, double opacity = 1);
  void fill(Box box, Colour colour);
  /// A frame just inside `box`.
  void outline(Box box, int thickness, Colour colour);
  void line(Point from, Point to, double thickness, Colour colour);
  void polyline(const std::vector<Point>& points, double thickness, Colour colour);
  void fill_ellipse(const Ellipse& ellipse, Colour colour, double opacity = 1);
  void outline_ellipse(const Ellipse& ellipse, double thickness, Colour colour);

  [[nodiscard]] Picture finish() &&;

 private:
  /// Paints each pixel between two corners with the opacity that `cover` gives its centre.
  template <class Cover>
  void shade(Point least, Point most, Colour colour, const Cover& cover);

  Picture picture_;
};

}  // namespace gridsolve::plot
