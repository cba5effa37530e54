#include "plot/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gridsolve::plot {
namespace {

/// How much of a pixel a shape covers, from the distance of its centre outside the shape's edge.
double coverage(double distance) {
  return std::clamp(0.5 - distance, 0.0, 1.0);
}

/// Negative inside. Exact for a circle, and close to the edge of any other ellipse.
double distance_outside(const Ellipse& ellipse, Point point) {
  const double u = (point.x - ellipse.centre.x) / ellipse.x_radius;
  const double v = (point.y - ellipse.centre.y) / ellipse.y_radius;
  const double level = std::sqrt(u * u + v * v);
  if (level == 0) return -std::min(ellipse.x_radius, ellipse.y_radius);
  const double x_slope = u / ellipse.x_radius;
  const double y_slope = v / ellipse.y_radius;
  return (level - 1) * level / std::sqrt(x_slope * x_slope + y_slope * y_slope);
}

Point corner(const Ellipse& ellipse, double side, double margin) {
  return {ellipse.centre.x + side * (ellipse.x_radius + margin),
          ellipse.centre.y + side * (ellipse.y_radius + margin)};
}

}  // namespace

Colour mix(Colour from, Colour to, double share) {
  const auto channel = [share](int a, int b) {
    return static_cast<std::uint8_t>(std::lround(a + (b - a) * share));
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

Canvas::Canvas(int width, int height) {
  picture_.width = width;
  picture_.height = height;
  picture_.rgb.assign(3 * picture_.width * picture_.height, paper.red);
}

void Canvas::paint(int x, int y, Colour colour, double opacity) {
  if (opacity <= 0 || x < 0 || y < 0 || std::cmp_greater_equal(x, picture_.width) ||
      std::cmp_greater_equal(y, picture_.height)) {
    return;
  }
  std::uint8_t* const pixel = &picture_.rgb[3 * (y * picture_.width + x)];
  if (opacity < 1) colour = mix({pixel[0], pixel[1], pixel[2]}, colour, opacity);
  pixel[0] = colour.red;
  pixel[1] = colour.green;
  pixel[2] = colour.blue;
}

template <class Cover>
void Canvas::shade(Point least, Point most, Colour colour, const Cover& cover) {
  const auto clip = [](double place, std::size_t size) {
    return static_cast<int>(std::clamp(place, 0.0, static_cast<double>(size)));
  };
  const int right = clip(most.x + 2, picture_.width);
  const int bottom = clip(most.y + 2, picture_.height);
  for (int y = clip(least.y - 1, picture_.height); y < bottom; ++y) {
    for (int x = clip(least.x - 1, picture_.width); x < right; ++x) {
      paint(x, y, colour, cover(Point{x + 0.5, y + 0.5}));
    }
  }
}

void Canvas::fill(Box box, Colour colour) {
  for (int y = box.top; y < box.bottom(); ++y) {
    for (int x = box.left; x < box.right(); ++x) paint(x, y, colour);
  }
}

void Canvas::outline(Box box, int thickness, Colour colour) {
  fill({box.left, box.top, box.width, thickness}, colour);
  fill({box.left, box.bottom() - thickness, box.width, thickness}, colour);
  fill({box.left, box.top, thickness, box.height}, colour);
  fill({box.right() - thickness, box.top, thickness, box.height}, colour);
}

void Canvas::line(Point from, Point to, double thickness, Colour colour) {
  const double half = thickness / 2;
  const Point step{to.x - from.x, to.y - from.y};
  const double squared_length = std::max(step.x * step.x + step.y * step.y, 1e-12);
  shade({std::min(from.x, to.x) - half, std::min(from.y, to.y) - half},
        {std::max(from.x, to.x) + half, std::max(from.y, to.y) + half}, colour, [&](Point point) {
          const Point offset{point.x - from.x, point.y - from.y};
          const double along =
              std::clamp((offset.x * step.x + offset.y * step.y) / squared_length, 0.0, 1.0);
          return coverage(std::hypot(offset.x - along * step.x, offset.y - along * step.y) - half);
        });
}

void Canvas::polyline(const std::vector<Point>& points, double thickness, Colour colour) {
  for (std::size_t index = 0; index < points.size(); ++index) {
    line(points[index == 0 ? 0 : index - 1], points[index], thickness, colour);
  }
}

void Canvas::fill_ellipse(const Ellipse& ellipse, Colour colour, double opacity) {
  shade(corner(ellipse, -1, 0), corner(ellipse, 1, 0), colour,
        [&](Point point) { return opacity * coverage(distance_outside(ellipse, point)); });
}

void Canvas::outline_ellipse(const Ellipse& ellipse, double thickness, Colour colour) {
  const double half = thickness / 2;
  shade(corner(ellipse, -1, half), corner(ellipse, 1, half), colour,
        [&](Point point) { return coverage(std::abs(distance_outside(ellipse, point)) - half); });
}

Picture Canvas::finish() && {
  return std::move(picture_);
}

}  // namespace gridsolve::plot
