#include <algorithm>
#include <cmath>
#include <limits>

#include "core/elements.hpp"
#include "plot/heat_map.hpp"
#include "plot/plot.hpp"
#include "route/costs/series_pair.hpp"

namespace gridsolve::plot {
namespace {

using ValueAt = std::function<double(std::size_t, std::size_t)>;

constexpr int longest_side = 800;
constexpr int shortest_side = 160;
constexpr int series_depth = 90;
constexpr int series_gap = 12;
constexpr std::size_t most_features_drawn = 4;

void draw_route(Canvas& canvas, const Frame& frame, const std::vector<Cell>& cells) {
  std::vector<Point> points;
  for (const Cell& cell : cells) {
    const Point point{frame.x.place(static_cast<double>(cell.column) + 0.5),
                      frame.y.place(static_cast<double>(cell.row) + 0.5)};
    if (points.empty() || &cell == &cells.back() ||
        std::hypot(point.x - points.back().x, point.y - points.back().y) >= 1) {
      points.push_back(point);
    }
  }
  if (points.empty()) return;
  const double thickness = std::clamp(std::min(frame.x.scale(), frame.y.scale()) / 6, 2.5, 8.0);
  canvas.polyline(points, thickness + 2.5, paper);
  canvas.polyline(points, thickness, orange);
  for (const Point end : {points.front(), points.back()}) {
    canvas.fill_ellipse({end, 1.6 * thickness, 1.6 * thickness}, orange);
  }
}

/// Draws a series along `axis`. `place` turns a pixel along it and a height from 0 to 1 into a
/// point.
void draw_series(Canvas& canvas, const GridView& series, const Axis& axis,
                 const std::function<Point(double along, double height)>& place) {
  const std::size_t features = std::min(series.columns, most_features_drawn);
  double low = std::numeric_limits<double>::max();
  double high = -low;
  for (std::size_t sample = 0; sample < series.rows; ++sample) {
    for (std::size_t feature = 0; feature < features; ++feature) {
      const double value = element_as_double(series, sample, feature);
      if (!std::isfinite(value)) continue;
      low = std::min(low, value / 2);
      high = std::max(high, value / 2);
    }
  }
  for (std::size_t feature = features; feature-- > 0;) {
    // A pixel's least and greatest sample keep every spike of a long recording.
    std::vector<Point> points;
    for (int pixel = 0; pixel < axis.pixels; ++pixel) {
      const CellRange samples = axis.cells_of(pixel);
      if (pixel > 0 && samples.begin == axis.cells_of(pixel - 1).begin) continue;
      double least = 1;
      double most = 0;
      for (std::size_t sample = samples.begin; sample < samples.end; ++sample) {
        const double value = element_as_double(series, sample, feature);
        const double height =
            high > low && std::isfinite(value) ? (value / 2 - low) / (high - low) : 0.5;
        least = std::min(least, height);
        most = std::max(most, height);
      }
      const double along = axis.place(static_cast<double>(samples.begin + samples.end) / 2);
      points.push_back(place(along, least));
      points.push_back(place(along, most));
    }
    canvas.polyline(points, 1.3,
                    feature == 0 ? ink : mix(blue, paper, 0.2 * static_cast<double>(feature)));
  }
}

Canvas draw_route_on_heat(const Frame& frame, const ValueAt& value_at, const Route& route,
                          const route::Problem& problem) {
  Canvas canvas(frame.box().right() + colour_scale_width,
                frame.box().bottom() + column_number_height);
  draw_heat_map(canvas, frame, [&](std::size_t row, std::size_t column) {
    return problem.columns_of(static_cast<std::int64_t>(row))
                   .contains(static_cast<std::int64_t>(column))
               ? value_at(row, column)
               : std::numeric_limits<double>::quiet_NaN();
  });
  draw_axes(canvas, frame, 0.5);
  draw_route(canvas, frame, route.cells);
  return canvas;
}

}  // namespace

Picture route_on_matrix(const GridView& values, const Route& route, const RouteOptions& options) {
  const Frame frame = fit_frame(values.rows, values.columns, 1, longest_side, shortest_side);
  const auto value_at = [&](std::size_t row, std::size_t column) {
    return element_as_double(values, row, column);
  };
  return draw_route_on_heat(frame, value_at, route,
                            {values.rows, values.columns, options, route::Source::matrix})
      .finish();
}

Picture route_on_series(const GridView& a, const GridView& b, Metric metric, const Route& route,
                        const RouteOptions& options) {
  Frame frame = fit_frame(a.rows, b.rows, 1, longest_side, shortest_side);
  frame.x.start += series_depth + series_gap;
  frame.y.start += series_depth + series_gap;
  const route::SeriesPair pair(a, b, metric);
  const auto cost_at = [&](std::size_t row, std::size_t column) { return pair.cost(row, column); };
  Canvas canvas =
      draw_route_on_heat(frame, cost_at, route, {a.rows, b.rows, options, route::Source::series});
  draw_series(canvas, a, frame.y, [](double along, double height) {
    return Point{series_gap + (1 - height) * series_depth, along};
  });
  draw_series(canvas, b, frame.x, [](double along, double height) {
    return Point{along, margin + (1 - height) * series_depth};
  });
  return std::move(canvas).finish();
}

}  // namespace gridsolve::plot
