#pragma once

#include <string>
#include <vector>

#include "plot/parts/captions.hpp"

namespace gridsolve::plot {

struct Disc {
  Box box;
  /// Such as its label or rank. May be empty.
  std::string tag = {};
};

inline constexpr Paint disc_on_mask{orange, orange, 1.5, 0.22};
/// Orange would be lost on some of the labels' colours.
inline constexpr Paint disc_on_labels{paper, ink, 1.25, 0.45};
/// Leaves what is under it as it is.
inline constexpr Paint disc_on_picture{.outline = orange, .thickness = 1.75};

/// Draws discs, clipped to `area`, and then their tags: the largest first, as long as they find
/// room. Returns a sentence on what was left out, or nothing.
std::string draw_discs(Figure& figure, const Box& area, std::vector<Disc> discs,
                       const Paint& paint);

[[nodiscard]] Swatch disc_swatch(const Paint& paint);

}  // namespace gridsolve::plot
