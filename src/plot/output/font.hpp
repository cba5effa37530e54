#pragma once

#include <functional>

#include "plot/shapes.hpp"

// All text is set in DejaVu Sans. FreeType is loaded when the first letter is measured, so that a
// run without a figure does not pay for it. These calls throw `Error` if it is missing.

namespace gridsolve::plot {

// In shares of a text's size.
inline constexpr double line_height = 1.1;
inline constexpr double baseline_below_anchor = 0.365;

[[nodiscard]] constexpr double share_before_anchor(Align align) {
  return align == Align::start ? 0 : align == Align::middle ? 0.5 : 1;
}

/// A character's width as a share of the size. One that the font lacks gets room for a wide
/// character, since an SVG viewer takes it from another font.
[[nodiscard]] double advance(char32_t character);

/// Hands `cover` each pixel that a text touches, and the share of it that is covered. The text's
/// anchor and size are in pixels.
void rasterize(const Text& text, const std::function<void(int x, int y, double share)>& cover);

}  // namespace gridsolve::plot
