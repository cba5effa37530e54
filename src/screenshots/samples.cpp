#include "screenshots/samples.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace gridsolve::screenshots {
namespace {

/// Calls `add(pixel, share)` for the pixels under a stretch of a row or column of `count` pixels.
template <class Add>
void for_pixels_under(double begin, double length, std::size_t count, const Add& add) {
  const double end = begin + length;
  for (double pixel = std::floor(begin); pixel < end; ++pixel) {
    add(static_cast<std::size_t>(std::clamp(pixel, 0.0, count - 1.0)),
        static_cast<float>((std::min(end, pixel + 1) - std::max(begin, pixel)) / length));
  }
}

}  // namespace

void sample(const RgbView& picture, const Box& box, int columns, std::span<Colour> samples) {
  const auto column_at = [&](double x) {
    return static_cast<std::size_t>(std::clamp(x, 0.0, picture.columns - 1.0));
  };
  const std::size_t first = column_at(box.left);
  const int rows = static_cast<int>(samples.size()) / columns;
  const double width = box.width / columns;
  const double height = box.height / rows;
  std::vector<float> line(3 * (column_at(box.left + box.width + 1) - first + 1));
  for (int row = 0; row < rows; ++row) {
    std::fill(line.begin(), line.end(), 0.0F);
    for_pixels_under(box.top + row * height, height, picture.rows, [&](std::size_t y, float share) {
      const std::uint8_t* bytes = &picture.bytes[3 * (y * picture.columns + first)];
      for (std::size_t at = 0; at < line.size(); ++at) line[at] += share * bytes[at];
    });
    for (int column = 0; column < columns; ++column) {
      Colour sum;
      for_pixels_under(box.left + column * width, width, picture.columns,
                       [&](std::size_t x, float share) {
                         const float* parts = &line[3 * (x - first)];
                         sum = sum + Colour{parts[0], parts[1], parts[2]} * share;
                       });
      samples[row * columns + column] = sum;
    }
  }
}

Colour median_colour(std::span<const Colour> samples) {
  Colour median;
  for (const auto part : {&Colour::red, &Colour::green, &Colour::blue}) {
    std::array<std::size_t, 256> counts{};
    for (const Colour& colour : samples) ++counts[static_cast<std::uint8_t>(colour.*part + 0.4F)];
    int value = 0;
    for (std::size_t below = counts[0]; 2 * below < samples.size();) below += counts[++value];
    median.*part = static_cast<float>(value);
  }
  return median;
}

}  // namespace gridsolve::screenshots
