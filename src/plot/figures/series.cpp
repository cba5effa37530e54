#include "plot/figures/series.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "plot/parts/axes.hpp"
#include "plot/parts/heat_map.hpp"
#include "plot/text.hpp"

namespace gridsolve::plot {
namespace {

constexpr std::size_t most_comparisons = 6;

GridView first_feature(GridView series) {
  series.columns = 1;
  return series;
}

/// Comparisons lie two abreast, from `top` down. A single one takes the whole width.
Box comparison_box(std::size_t place, std::size_t count, double top) {
  constexpr double gap = 72;
  constexpr double height = 110;
  if (count == 1) return {0, top, panel_length, 2 * height};
  const double width = (panel_length - gap) / 2;
  const std::size_t row = place / 2;
  return {static_cast<double>(place % 2) * (width + gap),
          top + static_cast<double>(row) * (height + gap), width, height};
}

/// A series that was found, in the `samples` of its own axis, under the query.
struct Comparison {
  GridView found;
  CellRange samples;
  std::string name;
  double distance;
};

/// Draws the first feature. A `rescaled` query fills the panel, whatever its own units.
void draw_comparison(Figure& figure, const Box& box, const GridView& query,
                     const Comparison& comparison, bool rescaled) {
  const CellRange query_samples{0, query.rows};
  const std::size_t length = std::max(query.rows, comparison.samples.size());
  Panel panel = series_panel(box, first_feature(comparison.found), comparison.samples);
  Panel query_panel = series_panel(box, first_feature(query), query_samples);
  panel.x = CellRange{comparison.samples.begin, comparison.samples.begin + length}.span();
  query_panel.x = CellRange{0, length}.span();
  if (!rescaled) {
    panel.y = query_panel.y = {std::max(panel.y.from, query_panel.y.from),
                               std::min(panel.y.to, query_panel.y.to)};
  }
  draw_curve(figure, panel, comparison.found, 0, comparison.samples, orange, 2);
  draw_curve(figure, query_panel, query, 0, query_samples, blue, 1);
  draw_frame(figure, box);
  draw_axis(figure, box, Side::left, {panel.y, "", false, 22});
  draw_axis(figure, box, Side::bottom, {panel.x, "sample", true});
  const std::string distance = ": distance " + number_text(comparison.distance);
  constexpr double size = 11;
  figure.add(
      Text{shortened(comparison.name, size, box.width - text_width(distance, size)) + distance,
           {box.left, box.top - 10},
           Align::start,
           size});
}

void draw_comparisons(Figure& figure, double top, const NamedSeries& query,
                      const std::vector<Comparison>& comparisons, const std::string& kind,
                      bool rescaled) {
  const std::size_t shown = std::min(comparisons.size(), most_comparisons);
  for (std::size_t place = 0; place < shown; ++place) {
    draw_comparison(figure, comparison_box(place, shown, top), query.values, comparisons[place],
                    rescaled);
  }
  const Box column{0, 0, panel_length, 0};
  draw_key(figure, column,
           {{line_swatch(blue, 1), rescaled ? "query, scaled to fit" : "query"},
            {line_swatch(orange), kind}});
  std::string note;
  if (shown < comparisons.size())
    note = fmt::format("The first {} are drawn under the query. ", shown);
  if (query.values.columns > 1) {
    note += fmt::format("The first of {} features is drawn; distances count all.",
                        query.values.columns);
  }
  if (!note.empty()) draw_note(figure, column, note);
}

}  // namespace

Figure distances_figure(const GridView& distances, const std::string& row_name,
                        const std::string& column_name) {
  const GridPanel panel = fit_grid(distances.rows, distances.columns, {.shortest_side = 120});
  const Picture pixels = picture_for(panel);
  const bool is_averaged = pixels.width < distances.columns || pixels.height < distances.rows;
  Figure figure;
  const ColourScale scale = draw_heat_map(
      figure, panel, [&](const Block& block) { return sum_up(distances, block).mean; });
  draw_grid_axes(figure, panel, "series of " + row_name, "series of " + column_name);
  draw_colour_bar(figure, panel.box, scale, is_averaged ? "mean distance" : "distance");
  draw_heading(figure, panel.box,
               row_name == column_name ? row_name : row_name + " against " + column_name,
               fmt::format("{} × {} warping distances", distances.rows, distances.columns));
  return figure;
}

Figure neighbours_figure(const std::string& title, const NamedSeries& query,
                         const std::vector<Neighbour>& neighbours) {
  std::vector<Comparison> comparisons;
  comparisons.reserve(neighbours.size());
  for (const auto& [series, distance] : neighbours) {
    comparisons.push_back({series.values, {0, series.values.rows}, series.name, distance});
  }
  Figure figure;
  draw_comparisons(figure, 0, query, comparisons, "neighbour", false);
  draw_heading(figure, {0, 0, panel_length, 0}, title,
               neighbours.size() == 1
                   ? "the nearest neighbour of " + query.name
                   : fmt::format("the {} nearest neighbours of {}", neighbours.size(), query.name));
  return figure;
}

Figure matches_figure(const NamedSeries& query, const NamedSeries& recording,
                      const std::vector<Match>& matches, bool standardized) {
  const CellRange all{0, recording.values.rows};
  const Panel panel = series_panel({0, 0, panel_length, 120}, first_feature(recording.values), all);
  Figure figure;
  draw_curve(figure, panel, first_feature(recording.values), 0, all, faint_ink);
  draw_frame(figure, panel.box);
  draw_axis(
      figure, panel.box, Side::left,
      {panel.y, recording.feature_names.empty() ? "value" : recording.feature_names[0], false, 22});
  draw_axis(figure, panel.box, Side::bottom, {all.span(), "sample of " + recording.name, true});

  std::vector<Comparison> comparisons;
  for (const Match& match : matches) {
    const auto start = static_cast<std::size_t>(match.start);
    const std::string rank = std::to_string(comparisons.size() + 1);
    comparisons.push_back(
        {recording.values, {start, start + query.values.rows}, "match " + rank, match.distance});
    const Box mark = draw_highlight(figure, panel, comparisons.back().samples);
    if (comparisons.size() > most_comparisons) continue;
    figure.add_clear_of_text({rank, {mark.centre().x, mark.top - 9}, Align::middle, 11, orange},
                             {0, -12});
  }
  draw_comparisons(figure, panel.box.bottom() + 76, query, comparisons, "match", standardized);
  draw_heading(figure, panel.box, query.name + " in " + recording.name,
               fmt::format("{} {}; the best starts at sample {}", matches.size(),
                           matches.size() == 1 ? "match" : "matches", matches[0].start));
  return figure;
}

}  // namespace gridsolve::plot
