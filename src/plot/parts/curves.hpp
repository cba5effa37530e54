#pragma once

#include <string>
#include <vector>

#include "plot/parts/captions.hpp"
#include "plot/parts/panel.hpp"

namespace gridsolve::plot {

/// A series has a sample per row and a feature per column.
struct NamedSeries {
  GridView values;
  std::string name = {};
  /// One for each feature, or none.
  std::vector<std::string> feature_names = {};
};

/// A panel for some samples of a series, high enough for the features that `draw_series` draws.
[[nodiscard]] Panel series_panel(const Box& box, const GridView& series, CellRange samples);

/// Draws one feature, with sample k at x = k. Where samples crowd, each pixel keeps its least and
/// greatest, so that no spike is lost. Values that are not finite are passed over.
void draw_curve(Figure& figure, const Panel& panel, const GridView& series, std::size_t feature,
                CellRange samples, Colour colour, double thickness = 1.25);

/// Draws the first features, one for each of `curve_colours`, in a frame with an axis of values.
void draw_series(Figure& figure, const Panel& panel, const NamedSeries& series, CellRange samples);

/// The key to `draw_series`; empty for a single feature.
[[nodiscard]] std::vector<KeyEntry> series_key(const NamedSeries& series);

/// Tints some samples of a panel, widely enough to be seen, and returns the tinted box.
Box draw_highlight(Figure& figure, const Panel& panel, CellRange samples);

/// A highlight, and a pale funnel from it down to the box that enlarges it. Draw it before that
/// box's axes.
void draw_enlargement(Figure& figure, const Panel& panel, CellRange samples, const Box& enlarged);

}  // namespace gridsolve::plot
