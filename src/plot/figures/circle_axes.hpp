#pragma once

#include <string>

#include "io/reports/circle.hpp"
#include "plot/figure.hpp"
#include "plot/parts/panel.hpp"

namespace gridsolve::plot {

/// "cells", a file's unit, or "units" where only the user knows that of the pixel size.
[[nodiscard]] std::string radius_unit(const io::CircleReport& report, PixelSize size);

/// Of a map's coordinates, lengths in the radii's unit, and cells, draws the first two that differ:
/// one along the bottom and the left, and one along the top and the right.
void draw_circle_axes(Figure& figure, const GridPanel& panel, const io::CircleReport& report,
                      PixelSize size);

}  // namespace gridsolve::plot
