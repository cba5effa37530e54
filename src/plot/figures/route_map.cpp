#include "plot/figures/route_map.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/counted.hpp"
#include "plot/text.hpp"
#include "route/model/problem.hpp"

namespace gridsolve::plot {
namespace {

constexpr Colour wall_colour = ink;

void draw_route_line(Figure& figure, const GridPanel& panel, const std::vector<Cell>& cells) {
  std::vector<Point> points;
  for (const Cell& cell : cells) {
    const Point point = panel.place(cell.column, cell.row);
    if (points.empty() || &cell == &cells.back() ||
        std::abs(point.x - points.back().x) + std::abs(point.y - points.back().y) >= 0.75) {
      points.push_back(point);
    }
  }
  const double thickness =
      std::clamp(std::min(panel.cell_width(), panel.cell_height()) / 4, 1.75, 3.5);
  figure.add(Line{points, paper, thickness + 1.75});
  figure.add(Line{points, orange, thickness});
  for (const Point end : {points.front(), points.back()}) {
    figure.add(Ellipse{Box::around(end, thickness + 1.5, thickness + 1.5), {orange, paper}});
  }
}

/// The grey outside the window is close to some values' colours for colour-blind readers, so a line
/// parts them. `inside` has the window's pixels in each row of the panel's picture.
void draw_window_edges(Figure& figure, const GridPanel& panel,
                       const std::vector<CellRange>& inside) {
  const auto width = static_cast<double>(picture_for(panel).width);
  const auto height = static_cast<double>(inside.size());
  for (const auto end : {&CellRange::begin, &CellRange::end}) {
    Line edge{{}, faint_ink, 0.75};
    for (std::size_t row = 0; row < inside.size(); ++row) {
      if (inside[row].size() == 0) continue;
      edge.points.push_back(panel.box.at(inside[row].*end / width, row / height));
      edge.points.push_back(panel.box.at(inside[row].*end / width, (row + 1) / height));
    }
    if (!edge.points.empty()) figure.add(std::move(edge), panel.box);
  }
}

/// Where values are written, the route's cells are white plates that the line joins.
void draw_values(Figure& figure, const GridPanel& panel, const RouteField& field,
                 const std::vector<Colour>& grounds, std::vector<Cell> route) {
  const double size = size_of_cell_texts(panel, field.text_of);
  if (size == 0) return;
  std::sort(route.begin(), route.end());
  for_each_block(panel, [&](const Block& block) {
    const Cell cell = block.middle();
    const Box box = panel.box_of(cell);
    Colour ground = grounds[block.index];
    if (std::binary_search(route.begin(), route.end(), cell)) {
      const double width = text_width(field.text_of(cell), size);
      const Box plate =
          Box::around(box.centre(), std::max(width / 2 + 0.5 * size, 0.85 * size), 0.85 * size)
              .within(box.grown(-1));
      figure.add(
          Rectangle{plate, {paper, orange, size / 7}, 0.35 * std::min(plate.width, plate.height)});
      ground = paper;
    }
    figure.add(Text{field.text_of(cell), box.centre(), Align::middle, size, legible_on(ground)});
  });
}

}  // namespace

AllowedColumns allowed_columns(std::size_t rows, std::size_t columns, const RouteOptions& options,
                               bool of_series) {
  const route::Problem problem(rows, columns, options,
                               of_series ? route::Source::series : route::Source::matrix);
  return [problem](std::size_t row) {
    const auto range = problem.columns_of(static_cast<std::int64_t>(row));
    if (range.empty()) return CellRange{};
    return CellRange{static_cast<std::size_t>(range.begin), static_cast<std::size_t>(range.end)};
  };
}

std::vector<KeyEntry> draw_route_map(Figure& figure, const GridPanel& panel,
                                     const RouteField& field, const Route& route) {
  std::vector<double> means;
  std::vector<float> wall_shares;
  const Picture size = picture_for(panel);
  std::vector<CellRange> inside(size.height, {size.width, 0});
  bool has_walls = false;
  bool has_outside = false;
  for_each_block(panel, [&](const Block& block) {
    const BlockSum sum = field.sum_of(block);
    means.push_back(sum.mean);
    wall_shares.push_back(sum.others > 0 ? 1.0F * sum.others / (sum.others + sum.count) : 0);
    has_walls |= sum.others > 0;
    if (sum.others + sum.count == 0) {
      has_outside = true;
    } else {
      CellRange& row = inside[block.index / size.width];
      row = {std::min(row.begin, block.index % size.width), block.index % size.width + 1};
    }
  });
  const ColourScale scale = fit_colour_scale(means);
  std::vector<Colour> grounds(means.size());
  draw_cells(figure, panel, [&](const Block& block) {
    return grounds[block.index] = with_obstacles(scale.colour(means[block.index]), wall_colour,
                                                 wall_shares[block.index]);
  });
  if (has_outside) draw_window_edges(figure, panel, inside);
  draw_route_line(figure, panel, route.cells);
  draw_values(figure, panel, field, grounds, route.cells);
  draw_colour_bar(figure, panel.box, scale, field.name);

  std::vector<KeyEntry> key{{line_swatch(orange, 2.5), "route"}};
  if (has_walls) key.push_back({colour_swatch(wall_colour), "wall"});
  if (has_outside) key.push_back({colour_swatch(pale_grey), "outside the window"});
  return key;
}

std::string total_text(const Route& route, const std::string& step_noun) {
  const auto* const whole = std::get_if<std::int64_t>(&route.total);
  const std::string total =
      whole != nullptr ? whole_number_text(*whole) : number_text(std::get<double>(route.total), 7);
  return fmt::format("Total {}, over {}", total, counted(route.cells.size(), step_noun));
}

}  // namespace gridsolve::plot
