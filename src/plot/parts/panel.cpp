#include "plot/parts/panel.hpp"

#include <cmath>
#include <limits>

namespace gridsolve::plot {

Span Span::opened() const {
  constexpr double tiny = 1e-290;
  constexpr double most = std::numeric_limits<double>::max();
  const double size = std::max(std::abs(from), std::abs(to));
  if (to - from > std::max(size * 1e-12, tiny)) return *this;
  const double room = size > tiny ? size / 10 : 1;
  return {std::max(from - room, -most), std::min(to + room, most)};
}

GridPanel fit_grid(std::size_t rows, std::size_t columns, const GridFit& fit) {
  const double width = static_cast<double>(columns) * fit.cell_aspect;
  const auto height = static_cast<double>(rows);
  double scale = std::min(fit.longest_side / std::max(width, height),
                          fit.largest_cell / std::max(fit.cell_aspect, 1.0));
  // Cells of a whole number of pixels all look alike.
  if (scale > 3) scale = std::floor(scale * pixels_per_unit) / pixels_per_unit;
  const auto side = [&](double length) {
    return std::max(fit.shortest_side,
                    std::round(length * scale * pixels_per_unit) / pixels_per_unit);
  };
  return {{0, 0, side(width), side(height)}, {0, rows}, {0, columns}};
}

}  // namespace gridsolve::plot
