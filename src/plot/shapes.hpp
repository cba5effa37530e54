#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "plot/colours.hpp"

// Lengths are in an SVG's units, 96 to the inch. x runs right and y down.

namespace gridsolve::plot {

/// How many pixels of a PNG, or of an embedded picture at most, make one unit.
inline constexpr int pixels_per_unit = 2;

struct Point {
  double x = 0;
  double y = 0;
};

struct Box {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;

  [[nodiscard]] static Box between(Point least, Point most) {
    return {least.x, least.y, most.x - least.x, most.y - least.y};
  }
  [[nodiscard]] static Box around(Point centre, double half_width, double half_height) {
    return {centre.x - half_width, centre.y - half_height, 2 * half_width, 2 * half_height};
  }

  [[nodiscard]] double right() const { return left + width; }
  [[nodiscard]] double bottom() const { return top + height; }
  /// A point given in shares of the width and the height.
  [[nodiscard]] Point at(double x, double y) const { return {left + x * width, top + y * height}; }
  [[nodiscard]] Point centre() const { return at(0.5, 0.5); }
  [[nodiscard]] Box grown(double by) const {
    return {left - by, top - by, width + 2 * by, height + 2 * by};
  }
  [[nodiscard]] Box joined(const Box& other) const {
    return between({std::min(left, other.left), std::min(top, other.top)},
                   {std::max(right(), other.right()), std::max(bottom(), other.bottom())});
  }
  [[nodiscard]] Box within(const Box& other) const {
    return between({std::max(left, other.left), std::max(top, other.top)},
                   {std::min(right(), other.right()), std::min(bottom(), other.bottom())});
  }
  [[nodiscard]] bool overlaps(const Box& other) const {
    return left < other.right() && other.left < right() && top < other.bottom() &&
           other.top < bottom();
  }
};

struct Paint {
  std::optional<Colour> fill = {};
  std::optional<Colour> outline = {};
  double thickness = 1;
  /// Of the fill alone.
  double opacity = 1;
};

struct Rectangle {
  Box box;
  Paint paint;
  double corner_radius = 0;
};

/// The ellipse that fills a box.
struct Ellipse {
  Box box;
  Paint paint;
};

/// A filled convex polygon, whose corners run clockwise.
struct Polygon {
  std::vector<Point> corners;
  Colour colour;
};

/// A line through one or more points, with round ends and joints.
struct Line {
  std::vector<Point> points;
  Colour colour = ink;
  double thickness = 1;
};

/// Which part of a text lies at its anchor.
enum class Align { start, middle, end };

struct Text {
  std::string content;
  /// Halfway up the digits.
  Point anchor;
  Align align = Align::middle;
  double size = 12;
  Colour colour = ink;
  /// Whether it reads from the bottom up.
  bool upright = false;
};

/// Pixels, row after row.
struct Picture {
  std::size_t width = 0;
  std::size_t height = 0;
  std::vector<Colour> pixels;
};

/// A picture that is stretched over a box, without smoothing.
struct Image {
  Box box;
  Picture picture;
};

using Shape = std::variant<Rectangle, Ellipse, Polygon, Line, Text, Image>;

}  // namespace gridsolve::plot
