#include "plot/output/painter.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include "plot/output/font.hpp"

// Each shape gives the distance from a pixel's centre to its edge, negative inside. That one number
// tells how much of the pixel the fill covers, and how much the outline.

namespace gridsolve::plot {
namespace {

constexpr double pixel_side = 1.0 / pixels_per_unit;

double coverage(double distance) {
  return std::clamp(0.5 - distance * pixels_per_unit, 0.0, 1.0);
}

double length_of(double x, double y) {
  return std::sqrt(x * x + y * y);
}

class Painter {
 public:
  explicit Painter(const Box& page) : page_(page) {
    picture_.width = static_cast<std::size_t>(page.width) * pixels_per_unit;
    picture_.height = static_cast<std::size_t>(page.height) * pixels_per_unit;
    picture_.pixels.assign(picture_.width * picture_.height, paper);
  }

  void draw(const Figure::Item& item) {
    clip_ = item.clip.value_or(page_).within(page_);
    std::visit([this](const auto& shape) { draw_shape(shape); }, item.shape);
  }

  [[nodiscard]] Picture finish() { return std::move(picture_); }

 private:
  [[nodiscard]] Point in_pixels(Point point) const {
    return {(point.x - page_.left) * pixels_per_unit, (point.y - page_.top) * pixels_per_unit};
  }

  /// Calls `visit` with each pixel whose centre is in `box`, and that centre.
  template <class Visit>
  void for_each_pixel(const Box& box, const Visit& visit) {
    const Box seen = box.within(clip_);
    const Point least = in_pixels(seen.at(0, 0));
    const Point most = in_pixels(seen.at(1, 1));
    const long left = std::lround(least.x);
    const long right = std::lround(most.x);
    for (long y = std::lround(least.y), bottom = std::lround(most.y); y < bottom; ++y) {
      for (long x = left; x < right; ++x) {
        visit(picture_.pixels[y * picture_.width + x],
              Point{page_.left + (x + 0.5) * pixel_side, page_.top + (y + 0.5) * pixel_side});
      }
    }
  }

  template <class Distance>
  void shade(const Box& box, const Paint& paint, const Distance& distance_at) {
    const double half = paint.thickness / 2;
    for_each_pixel(box.grown(half + pixel_side), [&](Colour& pixel, Point point) {
      const double distance = distance_at(point);
      if (distance > half + pixel_side) return;
      if (paint.fill) pixel = mix(pixel, *paint.fill, paint.opacity * coverage(distance));
      if (paint.outline && distance > -half - pixel_side) {
        pixel = mix(pixel, *paint.outline, coverage(std::abs(distance) - half));
      }
    });
  }

  void draw_shape(const Rectangle& rectangle) {
    const Box core = rectangle.box.grown(-rectangle.corner_radius);
    shade(rectangle.box, rectangle.paint, [&](Point point) {
      const double x = std::max(core.left - point.x, point.x - core.right());
      const double y = std::max(core.top - point.y, point.y - core.bottom());
      return (x > 0 && y > 0 ? length_of(x, y) : std::max(x, y)) - rectangle.corner_radius;
    });
  }

  /// The distance is exact for a circle, and close to the edge of any other ellipse.
  void draw_shape(const Ellipse& ellipse) {
    const Point centre = ellipse.box.centre();
    const Point inverse{2 / ellipse.box.width, 2 / ellipse.box.height};
    shade(ellipse.box, ellipse.paint, [&](Point point) {
      const double u = (point.x - centre.x) * inverse.x;
      const double v = (point.y - centre.y) * inverse.y;
      const double level = length_of(u, v);
      if (level == 0) return -1 / std::max(inverse.x, inverse.y);
      return (level - 1) * level / length_of(u * inverse.x, v * inverse.y);
    });
  }

  void draw_shape(const Polygon& polygon) {
    shade(extent(polygon), {.fill = polygon.colour}, [&](Point point) {
      double distance = std::numeric_limits<double>::lowest();
      Point from = polygon.corners.back();
      for (const Point to : polygon.corners) {
        const Point step{to.x - from.x, to.y - from.y};
        const double across = (point.x - from.x) * step.y - (point.y - from.y) * step.x;
        distance = std::max(distance, across / std::max(length_of(step.x, step.y), 1e-9));
        from = to;
      }
      return distance;
    });
  }

  void draw_shape(const Line& line) {
    for (std::size_t end = line.points.size() > 1 ? 1 : 0; end < line.points.size(); ++end) {
      draw_segment(line.points[end == 0 ? 0 : end - 1], line.points[end], line);
    }
  }

  /// Goes row by row, since a long slanted line covers little of its bounding box.
  void draw_segment(Point from, Point to, const Line& line) {
    const Point step{to.x - from.x, to.y - from.y};
    const double squared_length = std::max(step.x * step.x + step.y * step.y, 1e-12);
    const double reach = line.thickness / 2 + pixel_side;
    const auto x_at = [&](double y, double if_level) {
      return from.x + step.x * (step.y == 0 ? if_level : std::clamp((y - from.y) / step.y, 0., 1.));
    };
    const double top = std::max(std::min(from.y, to.y) - reach, clip_.top);
    const double bottom = std::min(std::max(from.y, to.y) + reach, clip_.bottom());
    for (auto row = static_cast<long>(std::floor(top / pixel_side)); row * pixel_side < bottom;
         ++row) {
      const double y = row * pixel_side;
      const auto [left, right] = std::minmax({x_at(y - reach, 0), x_at(y + reach, 1)});
      const Box strip = Box::between({left - reach, y}, {right + reach, y + pixel_side});
      for_each_pixel(strip, [&](Colour& pixel, Point point) {
        const Point offset{point.x - from.x, point.y - from.y};
        const double along =
            std::clamp((offset.x * step.x + offset.y * step.y) / squared_length, 0.0, 1.0);
        const double distance = length_of(offset.x - along * step.x, offset.y - along * step.y);
        pixel = mix(pixel, line.colour, coverage(distance - line.thickness / 2));
      });
    }
  }

  void draw_shape(Text text) {
    text.anchor = in_pixels(text.anchor);
    text.size *= pixels_per_unit;
    rasterize(text, [&](std::size_t x, std::size_t y, double share) {
      if (x >= picture_.width || y >= picture_.height) return;
      Colour& pixel = picture_.pixels[y * picture_.width + x];
      pixel = mix(pixel, text.colour, share);
    });
  }

  void draw_shape(const Image& image) {
    const Picture& source = image.picture;
    const auto index = [](double share, std::size_t count) {
      return std::min(static_cast<std::size_t>(std::max(share, 0.0) * count), count - 1);
    };
    for_each_pixel(image.box, [&](Colour& pixel, Point point) {
      const std::size_t x = index((point.x - image.box.left) / image.box.width, source.width);
      const std::size_t y = index((point.y - image.box.top) / image.box.height, source.height);
      pixel = source.pixels[y * source.width + x];
    });
  }

  Box page_;
  Box clip_;
  Picture picture_;
};

}  // namespace

Picture paint(const Figure& figure) {
  Painter painter(figure.page());
  for (const Figure::Item& item : figure.items()) painter.draw(item);
  return painter.finish();
}

}  // namespace gridsolve::plot
