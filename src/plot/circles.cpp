#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <numbers>

#include "core/elements.hpp"
#include "core/random.hpp"
#include "plot/frame.hpp"
#include "plot/plot.hpp"

namespace gridsolve::plot {
namespace {

constexpr Colour free_colour{244, 246, 250};
constexpr Colour blocked_colour{52, 60, 78};

std::size_t count_free(const std::uint64_t* row, CellRange columns) {
  std::size_t count = 0;
  for (std::size_t word = columns.begin / 64; word * 64 < columns.end; ++word) {
    std::uint64_t bits = row[word];
    if (columns.begin > word * 64) bits &= ~std::uint64_t{0} << (columns.begin % 64);
    if (columns.end < word * 64 + 64) bits &= ~(~std::uint64_t{0} << (columns.end % 64));
    count += std::popcount(bits);
  }
  return count;
}

Colour colour_of_block(const BitMask& mask, CellRange rows, CellRange columns) {
  std::size_t free = 0;
  for (std::size_t row = rows.begin; row < rows.end; ++row)
    free += count_free(mask.row(row), columns);
  const std::size_t cells = (rows.end - rows.begin) * (columns.end - columns.begin);
  if (free == cells) return free_colour;
  // One blocked cell can stop a disc, so it stays visible however many cells share its pixel.
  constexpr double least_shade = 0.4;
  const double blocked = 1 - static_cast<double>(free) / static_cast<double>(cells);
  return mix(free_colour, blocked_colour, least_shade + (1 - least_shade) * blocked);
}

Colour tint_of_label(double label) {
  if (label == 0 || std::isnan(label)) return blocked_colour;
  const double hue = 2 * std::numbers::pi * Random(std::bit_cast<std::uint64_t>(label)).unit();
  const auto channel = [hue](int third) {
    return static_cast<std::uint8_t>(208 + 42 * std::cos(hue + third * 2 * std::numbers::pi / 3));
  };
  return {channel(0), channel(1), channel(2)};
}

void draw_circles(Canvas& canvas, const Frame& frame, const std::vector<Circle>& circles,
                  const CircleOptions& options, double centre_offset) {
  constexpr double least_radius = 1;
  constexpr double easily_seen = 7;
  // Rings that point out specks would bury a picture that has many.
  const bool few = circles.size() <= 20;
  for (const Circle& circle : circles) {
    if (circle.radius <= 0) continue;
    const Point centre{frame.x.place(circle.x + centre_offset),
                       frame.y.place(circle.y + centre_offset)};
    const Ellipse disc{
        centre, std::max(least_radius, circle.radius / options.pixel_size.width * frame.x.scale()),
        std::max(least_radius, circle.radius / options.pixel_size.height * frame.y.scale())};
    const double size = std::min(disc.x_radius, disc.y_radius);
    canvas.fill_ellipse(disc, orange, 0.3);
    canvas.outline_ellipse(disc, std::clamp(size / 8, 1.0, 2.5), orange);
    if (size >= easily_seen) {
      canvas.fill_ellipse({centre, 2, 2}, ink);
    } else if (few) {
      const Ellipse pointer{centre, 18, 18};
      canvas.outline_ellipse(pointer, 6, paper);
      canvas.outline_ellipse(pointer, 3, blue);
    }
  }
}

Picture draw(std::size_t rows, std::size_t columns, const std::vector<Circle>& circles,
             const CircleOptions& options,
             const std::function<Colour(CellRange, CellRange)>& colour_of) {
  const Frame frame =
      fit_frame(rows, columns, options.pixel_size.width / options.pixel_size.height, 1000, 24);
  const Box box = frame.box();
  Canvas canvas(box.right() + row_number_width(columns) / 2 + margin / 2,
                box.bottom() + column_number_height);
  for (int y = 0; y < box.height; ++y) {
    for (int x = 0; x < box.width; ++x) {
      canvas.paint(box.left + x, box.top + y, colour_of(frame.y.cells_of(y), frame.x.cells_of(x)));
    }
  }
  const double centre_offset = options.model == CircleModel::pixel ? 0.5 : 0;
  draw_axes(canvas, frame, centre_offset);
  draw_circles(canvas, frame, circles, options, centre_offset);
  return std::move(canvas).finish();
}

}  // namespace

Picture circles_on_mask(const BitMask& mask, const std::vector<Circle>& circles,
                        const CircleOptions& options) {
  return draw(
      mask.rows(), mask.columns(), circles, options,
      [&](CellRange rows, CellRange columns) { return colour_of_block(mask, rows, columns); });
}

Picture circles_on_labels(const GridView& labels, const std::vector<Circle>& circles,
                          const CircleOptions& options) {
  return draw(labels.rows, labels.columns, circles, options,
              [&](CellRange rows, CellRange columns) {
                return tint_of_label(element_as_double(labels, (rows.begin + rows.end) / 2,
                                                       (columns.begin + columns.end) / 2));
              });
}

}  // namespace gridsolve::plot
