#pragma once

#include <functional>
#include <string>
#include <vector>

#include "gridsolve/route.hpp"
#include "plot/parts/captions.hpp"
#include "plot/parts/heat_map.hpp"

namespace gridsolve::plot {

/// The columns that a route may visit in a row.
using AllowedColumns = std::function<CellRange(std::size_t row)>;

[[nodiscard]] AllowedColumns allowed_columns(std::size_t rows, std::size_t columns,
                                             const RouteOptions& options, bool of_series);

/// The values that a route runs over. Those that are not finite are walls.
struct RouteField {
  /// Sums up the allowed cells of a block.
  std::function<BlockSum(const Block&)> sum_of;
  std::function<std::string(Cell)> text_of;
  /// What the colour bar calls the values.
  std::string name;
};

/// Draws the field with the route on it, and its colour bar. Returns their key.
[[nodiscard]] std::vector<KeyEntry> draw_route_map(Figure& figure, const GridPanel& panel,
                                                   const RouteField& field, const Route& route);

/// "Total 12, over 5 cells".
[[nodiscard]] std::string total_text(const Route& route, const std::string& step_noun);

}  // namespace gridsolve::plot
