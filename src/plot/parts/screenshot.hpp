#pragma once

#include "io/mines/screenshot.hpp"
#include "plot/figure.hpp"
#include "plot/parts/panel.hpp"

namespace gridsolve::plot {

/// Draws a screenshot so that its cells lie on the panel's, with what surrounds them, and axes that
/// count its rows and columns.
void draw_screenshot(Figure& figure, const GridPanel& panel, const io::Screenshot& screenshot);

}  // namespace gridsolve::plot
