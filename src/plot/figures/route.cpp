#include "plot/figures/route.hpp"

#include <cmath>

#include "core/elements.hpp"
#include "plot/figures/route_map.hpp"
#include "plot/parts/axes.hpp"
#include "plot/text.hpp"

namespace gridsolve::plot {
namespace {

/// Integers are written in full. Walls get no text.
std::string value_text(const GridView& values, Cell cell) {
  return visit_element_type(values.type, [&](auto zero) {
    const auto value = element_at<decltype(zero)>(values, cell.row, cell.column);
    if constexpr (std::is_integral_v<decltype(zero)>) {
      return whole_number_text(value);
    } else {
      return std::isfinite(value) ? number_text(value, 3) : "";
    }
  });
}

}  // namespace

Figure route_figure(const std::string& title, const GridView& values, const RouteOptions& options,
                    const Route& route) {
  const GridPanel panel = fit_grid(values.rows, values.columns, {.shortest_side = 120});
  const AllowedColumns allowed =
      allowed_columns(values.rows, values.columns, options, /*of_series=*/false);
  const Picture pixels = picture_for(panel);
  const bool is_averaged = pixels.width < values.columns || pixels.height < values.rows;
  const std::string name = options.accumulated ? "best sum" : "value";
  const RouteField field{[&](const Block& block) { return sum_up(values, block, allowed); },
                         [&](Cell cell) {
                           return allowed(cell.row).contains(cell.column) ? value_text(values, cell)
                                                                          : "";
                         },
                         is_averaged ? "mean " + name : name};
  Figure figure;
  draw_grid_axes(figure, panel, "row", "column");
  draw_key(figure, panel.box, draw_route_map(figure, panel, field, route));
  draw_heading(figure, panel.box, title, total_text(route, "cell"));
  return figure;
}

}  // namespace gridsolve::plot
