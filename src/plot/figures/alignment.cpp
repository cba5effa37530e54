#include <fmt/format.h>

#include <cmath>

#include "core/elements.hpp"
#include "plot/figures/route.hpp"
#include "plot/figures/route_map.hpp"
#include "plot/parts/axes.hpp"
#include "plot/text.hpp"
#include "route/costs/series_pair.hpp"

namespace gridsolve::plot {
namespace {

constexpr double curve_height = 96;
constexpr double overview_height = 56;
constexpr double cost_height = 280;

/// The samples of `b` to show: all, or a short match with some of its surroundings.
CellRange shown_samples(CellRange match, std::size_t samples) {
  const std::size_t room = match.size() / 6 + 1;
  if (3 * match.size() > samples) return {0, samples};
  return {match.begin - std::min(room, match.begin), std::min(match.end + room, samples)};
}

/// Joins matched samples by their first feature, as densely as single lines can be told apart.
void draw_matches(Figure& figure, const Panel& a_panel, const GridView& a, const Panel& b_panel,
                  const GridView& b, const std::vector<Cell>& pairs) {
  constexpr double least_distance = 14;
  std::optional<Line> last;
  for (const Cell& pair : pairs) {
    const double a_value = element_as_double(a, pair.row, 0);
    const double b_value = element_as_double(b, pair.column, 0);
    if (!std::isfinite(a_value) || !std::isfinite(b_value)) continue;
    const Point from = a_panel.place(pair.row, a_value);
    const Point to = b_panel.place(pair.column, b_value);
    if (last && &pair != &pairs.back() &&
        std::abs(from.x - last->points[0].x) + std::abs(to.x - last->points[1].x) <
            least_distance) {
      continue;
    }
    last = Line{{from, to}, mix(paper, orange, 0.6), 0.75};
    figure.add(*last);
  }
}

Axis sample_axis(CellRange samples, const NamedSeries& series) {
  return {samples.span(), "sample of " + series.name, true};
}

/// The whole of `b` above the panel that enlarges its match.
void draw_overview(Figure& figure, const NamedSeries& b, CellRange shown, const Box& enlarged) {
  const CellRange all{0, b.values.rows};
  const Box box{0, enlarged.top - 56 - overview_height, panel_length, overview_height};
  const Panel panel = series_panel(box, b.values, all);
  draw_series(figure, panel, b, all);
  draw_enlargement(figure, panel, shown, enlarged);
  draw_axis(figure, box, Side::top, sample_axis(all, b));
}

/// Costs are not stored, so a block shows that of one allowed cell near its middle.
RouteField cost_field(const route::SeriesPair& pair, const AllowedColumns& allowed) {
  const auto cost = [&pair, &allowed](std::size_t row, CellRange columns) {
    columns = columns.within(allowed(row));
    if (columns.size() == 0) return BlockSum{};
    const double value = pair.cost(row, columns.middle());
    return std::isfinite(value) ? BlockSum{value, 1} : BlockSum{.others = 1};
  };
  return {[cost](const Block& block) { return cost(block.rows.middle(), block.columns); },
          [cost](Cell cell) {
            const auto column = static_cast<std::size_t>(cell.column);
            const BlockSum sum = cost(cell.row, {column, column + 1});
            return sum.count > 0 ? number_text(sum.mean, 3) : "";
          },
          "cost"};
}

}  // namespace

Figure alignment_figure(const NamedSeries& a, const NamedSeries& b, Metric metric,
                        const RouteOptions& options, const Route& route) {
  const auto [leftmost, rightmost] = std::minmax_element(
      route.cells.begin(), route.cells.end(), [](Cell p, Cell q) { return p.column < q.column; });
  const CellRange match{static_cast<std::size_t>(leftmost->column),
                        static_cast<std::size_t>(rightmost->column) + 1};
  const CellRange rows{0, a.values.rows};
  const CellRange columns = shown_samples(match, b.values.rows);
  const bool is_enlarged = columns.size() < b.values.rows;
  const Panel b_panel = series_panel({0, 0, panel_length, curve_height}, b.values, columns);
  const Panel a_panel =
      series_panel({0, curve_height + 36, panel_length, curve_height}, a.values, rows);

  Figure figure;
  if (is_enlarged) draw_overview(figure, b, columns, b_panel.box);
  draw_matches(figure, a_panel, a.values, b_panel, b.values, route.cells);
  draw_series(figure, b_panel, b, columns);
  draw_series(figure, a_panel, a, rows);
  Axis b_axis = sample_axis(columns, b);
  if (is_enlarged) b_axis.title.clear();
  draw_axis(figure, b_panel.box, Side::top, b_axis);
  draw_axis(figure, a_panel.box, Side::bottom, sample_axis(rows, a));

  const GridPanel costs{{0, a_panel.box.bottom() + 56, panel_length, cost_height}, rows, columns};
  draw_grid_axes(figure, costs, "sample of " + a.name, "sample of " + b.name);
  const AllowedColumns allowed =
      allowed_columns(rows.end, b.values.rows, options, /*of_series=*/true);
  const route::SeriesPair pair(a.values, b.values, metric);
  std::vector<KeyEntry> key = draw_route_map(figure, costs, cost_field(pair, allowed), route);
  key.push_back({line_swatch(mix(paper, orange, 0.6), 1), "matched samples"});
  for (KeyEntry& entry : series_key(a)) key.push_back(std::move(entry));
  draw_key(figure, costs.box, key);

  std::string summary = total_text(route, "pair");
  if (match.size() < b.values.rows) {
    summary += fmt::format("; the match is samples {} to {}", match.begin, match.end - 1);
  }
  draw_heading(figure, costs.box, a.name + " aligned with " + b.name, summary);
  return figure;
}

}  // namespace gridsolve::plot
