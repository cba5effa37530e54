#include "plot/parts/heat_map.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include "core/elements.hpp"
#include "plot/parts/axes.hpp"

namespace gridsolve::plot {
namespace {

/// More than the eye tells apart, and few enough for a PNG's palette.
constexpr int colour_steps = 128;

Colour colour_at(const std::vector<Colour>& stops, double share) {
  const auto step = static_cast<int>(std::rint(std::clamp(share, 0.0, 1.0) * colour_steps));
  const double place = static_cast<double>(step * (stops.size() - 1)) / colour_steps;
  const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  return mix(stops[stop], stops[stop + 1], place - static_cast<double>(stop));
}

}  // namespace

Colour ColourScale::colour(double value) const {
  return std::isfinite(value) ? colour_at(stops, span.share(value)) : pale_grey;
}

ColourScale fit_colour_scale(const std::vector<double>& values) {
  // An odd stride over the values is enough to find their hundredths.
  const std::size_t stride = values.size() / 50'000 | 1;
  std::vector<double> sample;
  Span all{std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()};
  std::size_t to_skip = 0;
  for (const double value : values) {
    if (!std::isfinite(value)) continue;
    all = {std::min(all.from, value), std::max(all.to, value)};
    if (to_skip == 0) sample.push_back(value);
    to_skip = (to_skip == 0 ? stride : to_skip) - 1;
  }
  if (sample.empty()) return {};
  std::sort(sample.begin(), sample.end());
  const double low = sample[sample.size() / 100];
  const double high = sample[sample.size() - 1 - sample.size() / 100];
  const double far = (high - low) / 2;
  const bool cut_below = far > 0 && low - all.from > far;
  const bool cut_above = far > 0 && all.to - high > far;
  return {.span = Span{cut_below ? low : all.from, cut_above ? high : all.to}.opened(),
          .cut_below = cut_below,
          .cut_above = cut_above};
}

BlockSum sum_up(const GridView& grid, const Block& block,
                const std::function<CellRange(std::size_t)>& allowed) {
  // Scaling by a power of two is exact, and keeps the sum of the largest doubles finite.
  constexpr double shrink = 0x1p-64;
  BlockSum sum;
  double total = 0;
  visit_element_type(grid.type, [&](auto zero) {
    for (std::size_t row = block.rows.begin; row < block.rows.end; ++row) {
      const CellRange columns = allowed ? block.columns.within(allowed(row)) : block.columns;
      for (std::size_t column = columns.begin; column < columns.end; ++column) {
        const auto value = static_cast<double>(element_at<decltype(zero)>(grid, row, column));
        const bool is_finite = std::isfinite(value);
        total += is_finite ? value * shrink : 0;
        sum.count += is_finite;
        sum.others += !is_finite;
      }
    }
  });
  if (sum.count > 0) sum.mean = total / sum.count / shrink;
  return sum;
}

ColourScale draw_heat_map(Figure& figure, const GridPanel& panel,
                          const std::function<double(const Block&)>& value_of) {
  std::vector<double> values;
  for_each_block(panel, [&](const Block& block) { values.push_back(value_of(block)); });
  ColourScale scale = fit_colour_scale(values);
  draw_cells(figure, panel, [&](const Block& block) { return scale.colour(values[block.index]); });
  return scale;
}

void draw_colour_bar(Figure& figure, const Box& beside, const ColourScale& scale,
                     const std::string& title) {
  // A pointed end stands for the values beyond it.
  constexpr double point = 10;
  const double above = scale.cut_above ? point : 0;
  const double below = scale.cut_below ? point : 0;
  const Box bar{std::ceil(figure.bounds().right()) + 14, beside.top + above, 12,
                std::clamp(beside.height, 120.0, panel_length) - above - below};
  Picture colours{1, colour_steps + 1, {}};
  for (int step = colour_steps; step >= 0; --step) {
    colours.pixels.push_back(colour_at(scale.stops, static_cast<double>(step) / colour_steps));
  }
  figure.add(Image{bar, std::move(colours)});
  const double middle = bar.centre().x;
  if (scale.cut_above) {
    figure.add(
        Polygon{{bar.at(0, 0), {middle, bar.top - point}, bar.at(1, 0)}, scale.stops.back()});
  }
  if (scale.cut_below) {
    const std::vector<Point> tip{bar.at(1, 1), {middle, bar.bottom() + point}, bar.at(0, 1)};
    figure.add(Polygon{tip, scale.stops.front()});
    figure.add(Line{tip, faint_ink});
  }
  draw_frame(figure, bar);
  draw_axis(figure, bar, Side::right, {{scale.span.to, scale.span.from}, title, false, 32});
}

}  // namespace gridsolve::plot
