#include "plot/heat_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <vector>

#include "plot/numerals.hpp"

namespace gridsolve::plot {
namespace {

constexpr Colour wall_colour{150, 150, 150};

Colour heat_colour(double share) {
  constexpr std::array<Colour, 4> stops{
      {{247, 251, 255}, {158, 202, 230}, {52, 120, 190}, {16, 36, 92}}};
  const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  return mix(stops[stop], stops[stop + 1], place - static_cast<double>(stop));
}

/// The values at the two ends of the colour scale.
struct Range {
  double low = 0;
  double high = 0;
  bool cut_below = false;
  bool cut_above = false;

  [[nodiscard]] double share(double value) const {
    // Halves cannot overflow, whatever the values.
    const double span = high / 2 - low / 2;
    return span > 0 ? (value / 2 - low / 2) / span : 0;
  }
};

/// Leaves out the outermost hundredths, so that a few spikes do not flatten all the rest.
Range robust_range(std::vector<double> values) {
  std::erase_if(values, [](double value) { return !std::isfinite(value); });
  if (values.empty()) return {};
  const auto ranked = [&](std::size_t rank) {
    const auto place = std::next(values.begin(), static_cast<std::ptrdiff_t>(rank));
    std::nth_element(values.begin(), place, values.end());
    return *place;
  };
  const std::size_t last = values.size() - 1;
  const double least = ranked(0);
  const double most = ranked(last);
  const double low = ranked(last / 100);
  const double high = ranked(last - last / 100);
  if (low == high) return {least, most};
  const double span = high - low;
  const bool cut_below = low - least > span / 10;
  const bool cut_above = most - high > span / 10;
  return {cut_below ? low : least, cut_above ? high : most, cut_below, cut_above};
}

void draw_colour_scale(Canvas& canvas, Box beside, const Range& range) {
  const Box bar{beside.right() + 18, beside.top, 14, std::min(beside.height, 240)};
  for (int y = 0; y < bar.height; ++y) {
    canvas.fill({bar.left, bar.top + y, bar.width, 1}, heat_colour(1 - y / (bar.height - 1.0)));
  }
  canvas.outline(bar, 1, faint_ink);
  const Lettering lettering{.align = Align::left};
  const double x = bar.right() + 7;
  draw_numerals(canvas, fmt::format("{}{:.4g}", range.cut_above ? ">" : "", range.high),
                {x, bar.top + 6.0}, lettering);
  draw_numerals(canvas, fmt::format("{}{:.4g}", range.cut_below ? "<" : "", range.low),
                {x, bar.bottom() - 6.0}, lettering);
}

}  // namespace

void draw_heat_map(Canvas& canvas, const Frame& frame,
                   const std::function<double(std::size_t, std::size_t)>& value_at) {
  const Box box = frame.box();
  std::vector<double> values;
  for (int y = 0; y < box.height; ++y) {
    for (int x = 0; x < box.width; ++x) {
      values.push_back(value_at(frame.y.middle_cell_of(y), frame.x.middle_cell_of(x)));
    }
  }
  const Range range = robust_range(values);
  auto value = values.begin();
  for (int y = box.top; y < box.bottom(); ++y) {
    for (int x = box.left; x < box.right(); ++x, ++value) {
      canvas.paint(x, y, std::isfinite(*value) ? heat_colour(range.share(*value)) : wall_colour);
    }
  }
  draw_colour_scale(canvas, box, range);
}

}  // namespace gridsolve::plot
