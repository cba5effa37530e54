#include "plot/parts/curves.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>
#include <utility>

#include "core/elements.hpp"
#include "plot/parts/axes.hpp"

namespace gridsolve::plot {
namespace {

std::size_t drawn_features(const GridView& series) {
  return std::min(series.columns, curve_colours.size());
}

/// The samples at which a feature is least and greatest, earlier first; none if none is finite.
std::vector<std::size_t> extremes(const GridView& series, std::size_t feature, CellRange samples) {
  double low = std::numeric_limits<double>::infinity();
  double high = -low;
  std::size_t lowest = 0;
  std::size_t highest = 0;
  for (std::size_t sample = samples.begin; sample < samples.end; ++sample) {
    const double value = element_as_double(series, sample, feature);
    if (!std::isfinite(value)) continue;
    if (value < low) std::tie(low, lowest) = std::pair(value, sample);
    if (value > high) std::tie(high, highest) = std::pair(value, sample);
  }
  if (low > high) return {};
  if (lowest == highest) return {lowest};
  return {std::min(lowest, highest), std::max(lowest, highest)};
}

}  // namespace

Panel series_panel(const Box& box, const GridView& series, CellRange samples) {
  constexpr double most = std::numeric_limits<double>::max();
  Span values{most, -most};
  for (std::size_t feature = 0; feature < drawn_features(series); ++feature) {
    for (const std::size_t sample : extremes(series, feature, samples)) {
      const double value = element_as_double(series, sample, feature);
      values = {std::min(values.from, value), std::max(values.to, value)};
    }
  }
  values = values.from <= values.to ? values.opened() : Span{};
  const double room = values.to / 16 - values.from / 16;
  return {
      box, samples.span(), {std::min(values.to + room, most), std::max(values.from - room, -most)}};
}

void draw_curve(Figure& figure, const Panel& panel, const GridView& series, std::size_t feature,
                CellRange samples, Colour colour, double thickness) {
  const double width = panel.place(samples.end, 0).x - panel.place(samples.begin, 0).x;
  const auto pixels = static_cast<std::size_t>(std::ceil(width * pixels_per_unit));
  const std::size_t parts = std::min(samples.size(), pixels);
  Line line{{}, colour, samples.size() > 2 * pixels ? thickness / 2 : thickness};
  for (std::size_t part = 0; part < parts; ++part) {
    for (const std::size_t sample : extremes(series, feature, samples.part(part, parts))) {
      line.points.push_back(panel.place(sample, element_as_double(series, sample, feature)));
    }
  }
  if (line.points.size() == 1) line.thickness *= 4;
  if (!line.points.empty()) figure.add(std::move(line), panel.box);
}

void draw_series(Figure& figure, const Panel& panel, const NamedSeries& series, CellRange samples) {
  for (std::size_t feature = drawn_features(series.values); feature-- > 0;) {
    draw_curve(figure, panel, series.values, feature, samples, curve_colours[feature]);
  }
  draw_frame(figure, panel.box);
  const bool has_one_name = series.feature_names.size() == 1;
  draw_axis(figure, panel.box, Side::left,
            {panel.y, has_one_name ? series.feature_names[0] : "value", false, 22});
}

std::vector<KeyEntry> series_key(const NamedSeries& series) {
  std::vector<KeyEntry> key;
  const std::size_t drawn = drawn_features(series.values);
  if (drawn == 1) return key;
  for (std::size_t feature = 0; feature < drawn; ++feature) {
    key.push_back({line_swatch(curve_colours[feature]), feature < series.feature_names.size()
                                                            ? series.feature_names[feature]
                                                            : fmt::format("feature {}", feature)});
  }
  if (drawn < series.values.columns) {
    key.back().meaning += fmt::format(" ({} more not drawn)", series.values.columns - drawn);
  }
  return key;
}

Box draw_highlight(Figure& figure, const Panel& panel, CellRange samples) {
  const double left = panel.place(samples.span().from, 0).x;
  const double right = panel.place(samples.span().to, 0).x;
  const Box box = Box::around({(left + right) / 2, panel.box.centre().y},
                              std::max((right - left) / 2, 1.5), panel.box.height / 2);
  figure.add(Rectangle{box, {.fill = orange, .opacity = box.width < 12 ? 0.9 : 0.25}});
  return box;
}

void draw_enlargement(Figure& figure, const Panel& panel, CellRange samples, const Box& enlarged) {
  Box highlight = draw_highlight(figure, panel, samples);
  ++highlight.height;  // The funnel starts below the frame.
  figure.add(Polygon{{highlight.at(0, 1), highlight.at(1, 1), enlarged.at(1, 0), enlarged.at(0, 0)},
                     mix(paper, orange, 0.14)});
}

}  // namespace gridsolve::plot
