#include "io/maps/map_frame.hpp"

#include <cmath>

namespace gridsolve::io {

MapPoint MapFrame::locate(double x, double y) const {
  return {corner.x + x * column_step.x + y * row_step.x,
          corner.y + x * column_step.y + y * row_step.y};
}

MapPoint MapFrame::locate(double x, double y, CircleModel model) const {
  const double to_centre = model == CircleModel::pixel ? 0.5 : 0;
  return locate(x + to_centre, y + to_centre);
}

PixelSize MapFrame::pixel_size() const {
  const double width = std::hypot(column_step.x, column_step.y);
  const double height = std::hypot(row_step.x, row_step.y);
  // Sides that differ only by the rounding of their writer must not break ties between circles.
  constexpr double rounding = 1e-12;
  return {width, std::abs(width - height) <= rounding * width ? width : height};
}

}  // namespace gridsolve::io
