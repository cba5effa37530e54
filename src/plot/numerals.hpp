#pragma once

#include <string_view>

#include "plot/canvas.hpp"

namespace gridsolve::plot {

enum class Align { left, centre, right };

struct Lettering {
  double height = 11;
  Align align = Align::centre;
  Colour colour = faint_ink;
  /// The strokes' thickness as a share of the height.
  double weight = 0.12;
};

/// Writes digits and `.-+e%<>` with their middle at the height of `anchor`. They are strokes of
/// our own, so that a picture needs no font file and scales to any size.
void draw_numerals(Canvas& canvas, std::string_view text, Point anchor, const Lettering& lettering);

}  // namespace gridsolve::plot
