#include "plot/figures/circle.hpp"

#include <fmt/format.h>

#include <cmath>
#include <memory>

#include "core/counted.hpp"
#include "gridsolve/error.hpp"
#include "plot/figures/circle_axes.hpp"
#include "plot/parts/discs.hpp"
#include "plot/parts/heat_map.hpp"
#include "plot/parts/masks.hpp"
#include "plot/text.hpp"

namespace gridsolve::plot {
namespace {

/// Draws the radius at each centre, with blocked cells dark, and returns its scale.
ColourScale draw_distances(Figure& figure, const GridPanel& panel, MaskView cells,
                           CircleOptions options) {
  if (cells.rows() * cells.columns() > max_distance_figure_cells) {
    throw Error(
        fmt::format("the distance map would hold {} x {} values, but a figure's limit is {}",
                    cells.rows(), cells.columns(), max_distance_figure_cells));
  }
  // In widths of a cell, every radius fits a float.
  const double width = options.pixel_size.width;
  options.pixel_size = {1, options.pixel_size.height / width};
  if (options.model == CircleModel::exact) options.model = CircleModel::corner;
  options.execution.progress = {};
  const MapShape shape = distance_map_shape(cells, options.model);
  const std::size_t size = shape.rows * shape.columns;
  const auto radii = std::make_unique_for_overwrite<float[]>(size);
  if (cells.bits() != nullptr) {
    distance_map(cells, radii.get(), options);
  } else {
    distance_map_by_label(cells.grid(), radii.get(), options);
  }
  const double largest = *std::max_element(radii.get(), radii.get() + size);
  ColourScale scale{{0, (largest > 0 ? largest : 1) * width}};
  const GridView map = grid_view(radii.get(), shape.rows, shape.columns);
  const std::size_t extra = shape.rows - cells.rows();
  draw_cells(figure, panel, [&](Block block) {
    const double blocked = cells.bits() != nullptr ? blocked_share(*cells.bits(), block) : 0;
    // On a map of corners, a cell shows the mean of its own.
    block.rows.end += extra;
    block.columns.end += extra;
    return with_obstacles(scale.colour(sum_up(map, block).mean * width), blocked_colour, blocked);
  });
  return scale;
}

/// A circle's label, or its place in the table; both where a label has several.
std::string tag_of(const io::CircleReport& report, const RegionCircles& region, std::size_t index) {
  std::string rank = region.circles.size() > 1 ? std::to_string(index + 1) : "";
  if (!report.has_labels) return rank;
  return std::to_string(region.label) + (rank.empty() ? "" : ":" + rank);
}

std::vector<Disc> discs_of(const io::CircleReport& report, const GridPanel& panel, PixelSize size) {
  const double shift = report.model == CircleModel::pixel ? 0 : -0.5;
  std::vector<Disc> discs;
  for (const RegionCircles& region : report.regions) {
    for (std::size_t index = 0; index < region.circles.size(); ++index) {
      const Circle& circle = region.circles[index];
      discs.push_back({Box::around(panel.place(circle.x + shift, circle.y + shift),
                                   circle.radius / size.width * panel.cell_width(),
                                   circle.radius / size.height * panel.cell_height()),
                       tag_of(report, region, index)});
    }
  }
  return discs;
}

std::string circle_summary(const io::CircleReport& report, const std::string& unit) {
  const Circle* largest = nullptr;
  std::size_t count = 0;
  for (const RegionCircles& region : report.regions) {
    count += region.circles.size();
    for (const Circle& circle : region.circles) {
      if (largest == nullptr || circle.radius > largest->radius) largest = &circle;
    }
  }
  if (largest == nullptr) return "No disc fits";
  const std::string radius = length_text(largest->radius, unit);
  if (count == 1) return "The largest circle has a radius of " + radius;
  return fmt::format("{}; the largest has a radius of {}", counted(count, "circle"), radius);
}

std::string tags_meaning(const io::CircleReport& report) {
  const bool has_ranks = std::any_of(report.regions.begin(), report.regions.end(),
                                     [](const auto& region) { return region.circles.size() > 1; });
  if (report.has_labels) return has_ranks ? "circle, with label:rank" : "circle, with its label";
  return has_ranks ? "circle, with its rank" : "largest circle";
}

std::vector<std::int64_t> labels_of(const io::CircleReport& report) {
  std::vector<std::int64_t> labels(report.regions.size());
  std::transform(report.regions.begin(), report.regions.end(), labels.begin(),
                 [](const RegionCircles& region) { return region.label; });
  return labels;
}

}  // namespace

Figure circle_figure(const std::string& title, MaskView cells, const CircleOptions& options,
                     const io::CircleReport& report, const CircleGround& ground) {
  const PixelSize size = options.pixel_size;
  const GridPanel panel = fit_grid(cells.rows(), cells.columns(), {size.width / size.height});
  Figure figure;
  std::vector<KeyEntry> key;
  std::optional<ColourScale> scale;
  Paint paint = disc_on_picture;
  if (ground.picture) {
    figure.add(Image{panel.box, *ground.picture});
  } else if (ground.distances) {
    scale = draw_distances(figure, panel, cells, options);
    if (cells.bits() != nullptr) key = {{colour_swatch(blocked_colour), "blocked"}};
  } else if (cells.bits() != nullptr) {
    draw_mask(figure, panel, *cells.bits());
    if (panel.cell_width() >= 16 && panel.cell_height() >= 16) {
      draw_cell_borders(figure, panel, mix(pale_grey, faint_ink, 0.2));
    }
    key = mask_key();
    paint = disc_on_mask;
  } else {
    LabelColours colours(labels_of(report));
    colours.draw(figure, panel, cells.grid());
    key = colours.key();
    paint = disc_on_labels;
  }

  const std::string unit = radius_unit(report, size);
  draw_circle_axes(figure, panel, report, size);
  std::vector<Disc> discs = discs_of(report, panel, size);
  if (!discs.empty()) key.push_back({disc_swatch(paint), tags_meaning(report)});
  std::string note = draw_discs(figure, panel.box, std::move(discs), paint);
  if (scale) draw_colour_bar(figure, panel.box, *scale, with_unit("distance", unit));

  const Point unit_length{panel.cell_width() / size.width, panel.cell_height() / size.height};
  const double stretch = unit_length.y / unit_length.x;
  if (std::abs(std::log(stretch)) > 0.05) {
    note += fmt::format(" The {} is stretched {} times, and the bar holds for the other axis.",
                        stretch > 1 ? "height" : "width",
                        number_text(std::max(stretch, 1 / stretch), 2));
  }
  key.insert(key.begin(), scale_bar(std::min(unit_length.x, unit_length.y), unit));
  draw_key(figure, panel.box, key);
  draw_note(figure, panel.box, note);
  draw_heading(figure, panel.box, title, circle_summary(report, unit));
  return figure;
}

}  // namespace gridsolve::plot
