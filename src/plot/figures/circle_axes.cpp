#include "plot/figures/circle_axes.hpp"

#include <cmath>

#include "plot/parts/axes.hpp"
#include "plot/text.hpp"

namespace gridsolve::plot {
namespace {

/// The axes along a panel's width and its height.
struct AxisPair {
  Axis across;
  Axis down;
};

bool has_file_unit(const io::CircleReport& report) {
  return report.unit && !report.unit->empty() && *report.unit != "cell";
}

/// On a turned map, each side shows the coordinate that changes most along it.
AxisPair map_axes(const io::MapFrame& frame, const std::string& unit, double rows, double columns) {
  const std::string system =
      unit.empty() || frame.crs.empty() ? unit + frame.crs : unit + ", " + frame.crs;
  const io::MapPoint top_left = frame.locate({0, 0});
  const io::MapPoint bottom_left = frame.locate({0, rows});
  const io::MapPoint bottom_right = frame.locate({columns, rows});
  const std::string x = with_unit("map x", system);
  const std::string y = with_unit("map y", system);
  if (std::abs(frame.column_step.x) >= std::abs(frame.column_step.y)) {
    return {{{bottom_left.x, bottom_right.x}, x}, {{top_left.y, bottom_left.y}, y}};
  }
  return {{{bottom_left.y, bottom_right.y}, y}, {{top_left.x, bottom_left.x}, x}};
}

/// On a turned map a tick holds only at the edge, so a line carries it across the panel.
void draw_graticule(Figure& figure, const GridPanel& panel, const io::MapFrame& frame,
                    const AxisPair& axes, const std::vector<double>& across,
                    const std::vector<double>& down) {
  const bool x_runs_across = std::abs(frame.column_step.x) >= std::abs(frame.column_step.y);
  const auto first = [&](io::MapPoint step) { return x_runs_across ? step.x : step.y; };
  const auto second = [&](io::MapPoint step) { return x_runs_across ? step.y : step.x; };
  // How far a line drifts along its own side while it crosses the panel, in shares of that side.
  const double shape = static_cast<double>(panel.rows.size()) / panel.columns.size();
  const double drift_across = first(frame.row_step) / first(frame.column_step) * shape;
  const double drift_down = -second(frame.column_step) / second(frame.row_step) / shape;
  const double drift = std::abs(drift_across) + std::abs(drift_down);
  if (!(drift > 1e-3 && drift < 1e6)) return;
  const Box& box = panel.box;
  const Colour colour = mix(pale_grey, faint_ink, 0.4);
  for (const double value : across) {
    const double share = axes.across.span.share(value);
    figure.add(Line{{box.at(share, 1), box.at(share + drift_across, 0)}, colour, 0.5}, box);
  }
  for (const double value : down) {
    const double share = axes.down.span.share(value);
    figure.add(Line{{box.at(0, share), box.at(1, share + drift_down)}, colour, 0.5}, box);
  }
}

}  // namespace

std::string radius_unit(const io::CircleReport& report, PixelSize size) {
  if (has_file_unit(report)) return *report.unit;
  return size.width == 1 && size.height == 1 ? "cells" : "units";
}

void draw_circle_axes(Figure& figure, const GridPanel& panel, const io::CircleReport& report,
                      PixelSize size) {
  const std::string unit = radius_unit(report, size);
  const double first_middle = report.model == CircleModel::pixel ? 0 : 0.5;
  const Span x = panel.columns.span(first_middle);
  const Span y = panel.rows.span(first_middle);
  std::vector<AxisPair> pairs;
  // A slice of a scan may lie any way in space, so its sides follow no coordinate.
  const bool is_map = report.frame && !report.frame->scan;
  const std::string map_unit = is_map && has_file_unit(report) ? unit : "";
  if (is_map) pairs.push_back(map_axes(*report.frame, map_unit, panel.rows.end, panel.columns.end));
  if (unit != "cells" && map_unit.empty()) {
    pairs.push_back(
        {length_axis("x", x, size.width, unit), length_axis("y", y, size.height, unit)});
  }
  pairs.push_back({length_axis("x", x, 1, "cells"), length_axis("y", y, 1, "cells")});

  const std::vector<double> across = draw_axis(figure, panel.box, Side::bottom, pairs[0].across);
  const std::vector<double> down = draw_axis(figure, panel.box, Side::left, pairs[0].down);
  if (is_map) draw_graticule(figure, panel, *report.frame, pairs[0], across, down);
  if (pairs.size() > 1) {
    draw_axis(figure, panel.box, Side::top, pairs[1].across);
    draw_axis(figure, panel.box, Side::right, pairs[1].down);
  }
  draw_frame(figure, panel.box);
}

}  // namespace gridsolve::plot
