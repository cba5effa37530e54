#include "screenshots/glyphs.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/exponentials.hpp"

namespace gridsolve::screenshots {

Ink ink_of(const RgbView& picture, double x, double y, double digit_height, float faintest) {
  constexpr double window_in_digits = 1.35;
  constexpr int rim = 3;

  const double side = window_in_digits * digit_height;
  std::array<Colour, ink_side * ink_side> window;
  sample(picture, {x - side / 2, y - side / 2, side, side}, ink_side, window);
  const Colour background = median_colour(window);
  Ink ink;
  for (std::size_t at = 0; at < ink.size(); ++at) ink[at] = distance(window[at], background);
  float strongest = faintest;
  for (int row = rim; row < ink_side - rim; ++row) {
    const float* values = &ink[row * ink_side];
    strongest = std::max(strongest, *std::max_element(values + rim, values + ink_side - rim));
  }
  for (float& value : ink) value = std::min(value / strongest, 1.0F);
  return ink;
}

float distance(const Ink& a, const Ink& b) {
  // A sum for each column lets the compiler use vectors.
  std::array<float, ink_side> sums{};
  for (std::size_t row = 0; row < a.size(); row += ink_side) {
    for (std::size_t at = 0; at < ink_side; ++at) {
      sums[at] += (a[row + at] - b[row + at]) * (a[row + at] - b[row + at]);
    }
  }
  return std::sqrt(std::accumulate(sums.begin(), sums.end(), 0.0F) / a.size());
}

Glyph GlyphChances::likeliest() const {
  return static_cast<Glyph>(std::max_element(chances.begin(), chances.end()) - chances.begin());
}

GlyphChances recognise(const Ink& ink) {
  static const std::vector<float> weights(glyph_weights.begin(), glyph_weights.end());
  const float* row = weights.data();
  std::vector<float> values(ink.begin(), ink.end());
  for (std::size_t layer = 1; layer < layer_sizes.size(); ++layer) {
    std::vector<float> sums(layer_sizes[layer]);
    values.push_back(1);
    for (const float value : values) {
      // A value below 0 counts as 0. One that is nearly 0 is skipped for speed.
      if (value > 0.01F) {
        for (std::size_t at = 0; at < sums.size(); ++at) sums[at] += value / 64 * row[at];
      }
      row += sums.size();
    }
    values = std::move(sums);
  }
  const float largest = *std::max_element(values.begin(), values.end());
  for (float& value : values) value = portable::exp(value - largest);
  const float total = std::accumulate(values.begin(), values.end(), 0.0F);
  GlyphChances result;
  for (int glyph = 0; glyph < glyph_count; ++glyph) result.chances[glyph] = values[glyph] / total;
  return result;
}

}  // namespace gridsolve::screenshots
