#pragma once

#include <cstddef>
#include <functional>

#include "plot/frame.hpp"

namespace gridsolve::plot {

/// The room that the colour scale takes to the right of the frame.
inline constexpr int colour_scale_width = 130;

/// Fills the frame with the value under each pixel's middle, and draws the colour scale beside it.
/// Values that are not finite are grey.
void draw_heat_map(Canvas& canvas, const Frame& frame,
                   const std::function<double(std::size_t row, std::size_t column)>& value_at);

}  // namespace gridsolve::plot
