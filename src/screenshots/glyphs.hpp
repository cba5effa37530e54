#pragma once

#include <array>
#include <cstdint>

#include "screenshots/samples.hpp"

// A small network tells what is drawn in a window. bench/fit_glyphs.py fits it, and follows the
// sizes here.

namespace gridsolve::screenshots {

/// The values 1 to 8 are the digits. A `blank` is an empty or a hidden cell.
enum class Glyph { blank = 0, flag = 9, question_mark, mine, other };

[[nodiscard]] inline bool is_digit(Glyph glyph) {
  return glyph > Glyph::blank && glyph < Glyph::flag;
}

inline constexpr int glyph_count = static_cast<int>(Glyph::other) + 1;
inline constexpr int ink_side = 16;

/// How much each part of a window stands out from its background, from 0 to 1. It is the same for
/// dark on light and light on dark, in any colours.
using Ink = std::array<float, ink_side * ink_side>;

/// The window is centred on (x, y), and a little larger than a digit of this height. Ink is scaled
/// by the strongest in the middle, or by `faintest`, so that noise does not look like a glyph.
[[nodiscard]] Ink ink_of(const RgbView& picture, double x, double y, double digit_height,
                         float faintest = 18);

/// The root of the mean squared difference.
[[nodiscard]] float distance(const Ink& a, const Ink& b);

struct GlyphChances {
  std::array<float, glyph_count> chances{};

  [[nodiscard]] float of(Glyph glyph) const { return chances[static_cast<int>(glyph)]; }
  [[nodiscard]] Glyph likeliest() const;
  [[nodiscard]] float confidence() const { return of(likeliest()); }
};

[[nodiscard]] GlyphChances recognise(const Ink& ink);

/// The network's layers. Each has a row of weights for each input, and then one of biases, in
/// 64ths.
inline constexpr std::array<int, 4> layer_sizes{ink_side * ink_side, 112, 48, glyph_count};
using GlyphWeights = std::array<std::int8_t, (layer_sizes[0] + 1) * layer_sizes[1] +
                                                 (layer_sizes[1] + 1) * layer_sizes[2] +
                                                 (layer_sizes[2] + 1) * layer_sizes[3]>;
extern const GlyphWeights glyph_weights;

}  // namespace gridsolve::screenshots
