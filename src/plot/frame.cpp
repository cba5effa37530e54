#include "plot/frame.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "plot/numerals.hpp"

namespace gridsolve::plot {
namespace {

constexpr int digit_width = 9;
constexpr int tick_length = 5;

int number_width(std::size_t number) {
  return digit_width * static_cast<int>(std::to_string(number).size());
}

/// The least of 1, 2, 5, 10, 20… cells that spans `pixels`.
std::size_t round_step(const Axis& axis, int pixels) {
  for (std::size_t power = 1;; power *= 10) {
    for (const std::size_t step : {power, 2 * power, 5 * power}) {
      if (static_cast<double>(step) * axis.scale() >= pixels) return step;
    }
  }
}

template <class Draw>
void for_each_tick(const Axis& axis, double offset, int spacing, const Draw& draw) {
  const std::size_t step = round_step(axis, spacing);
  const std::size_t last = offset > 0 ? axis.cells - 1 : axis.cells;
  for (std::size_t number = 0; number <= last; number += step) {
    draw(std::to_string(number),
         std::floor(axis.place(static_cast<double>(number) + offset)) + 0.5);
  }
}

}  // namespace

CellRange Axis::cells_of(int pixel) const {
  if (static_cast<std::size_t>(pixels) >= cells) {
    const std::size_t cell = middle_cell_of(pixel);
    return {cell, cell + 1};
  }
  return {pixel * cells / pixels, (pixel + 1) * cells / pixels};
}

std::size_t Axis::middle_cell_of(int pixel) const {
  return (2 * pixel + 1) * cells / (2 * pixels);
}

int row_number_width(std::size_t rows) {
  return number_width(rows) + margin;
}

Frame fit_frame(std::size_t rows, std::size_t columns, double cell_aspect, int longest,
                int shortest) {
  const double width = static_cast<double>(columns) * cell_aspect;
  const auto height = static_cast<double>(rows);
  double scale = longest / std::max(width, height);
  // Cells of a whole number of pixels all look alike.
  if (scale > 3) scale = std::floor(scale);
  const auto pixels = [&](double length) {
    return std::max(shortest, static_cast<int>(std::lround(length * scale)));
  };
  return {{columns, row_number_width(rows), pixels(width)}, {rows, margin, pixels(height)}};
}

void draw_axes(Canvas& canvas, const Frame& frame, double offset) {
  const Box box = frame.box();
  canvas.outline({box.left - 1, box.top - 1, box.width + 2, box.height + 2}, 1, faint_ink);
  const double left = box.left - 1;
  const double bottom = box.bottom() + 1;
  for_each_tick(frame.x, offset, number_width(frame.x.cells) + 50,
                [&](const std::string& text, double x) {
                  canvas.line({x, bottom}, {x, bottom + tick_length}, 1, faint_ink);
                  draw_numerals(canvas, text, {x, bottom + 3 * tick_length}, {});
                });
  for_each_tick(frame.y, offset, 60, [&](const std::string& text, double y) {
    canvas.line({left - tick_length, y}, {left, y}, 1, faint_ink);
    draw_numerals(canvas, text, {left - 2 * tick_length, y}, {.align = Align::right});
  });
}

}  // namespace gridsolve::plot
