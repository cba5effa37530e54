#include "plot/parts/axes.hpp"

#include <fmt/format.h>

#include <cmath>

#include "plot/text.hpp"

namespace gridsolve::plot {
namespace {

constexpr double tick_length = 4;
constexpr double tick_text_size = 11;
constexpr double frame_thickness = 1;

struct Ticks {
  std::vector<double> values;
  std::vector<std::string> texts;
  double widest = 0;
};

/// All multiples of `step` in a span, written with the same number of decimals.
Ticks ticks_every(double step, Span span) {
  const auto [low, high] = std::minmax(span.from, span.to);
  const auto exponent = [](double value) {
    return static_cast<int>(std::floor(std::log10(value) + 1e-9));
  };
  const int first_digit = exponent(std::max({-low, high, step}));
  const int last_digit = exponent(step);
  const bool is_plain = first_digit < 9 && first_digit > -5;
  Ticks ticks;
  const double first = std::ceil(low / step - 1e-9);
  const double count = std::min(std::floor(high / step + 1e-9) - first + 1, 1000.0);
  for (int index = 0; index < count; ++index) {
    const double value = (first + index) * step;
    ticks.values.push_back(value);
    ticks.texts.push_back(is_plain ? fmt::format("{}{:.{}f}", value < 0 ? "−" : "", std::abs(value),
                                                 std::max(0, -last_digit))
                                   : number_text(value, first_digit - last_digit + 1));
    ticks.widest = std::max(ticks.widest, text_width(ticks.texts.back(), tick_text_size));
  }
  return ticks;
}

/// The closest round ticks whose numbers keep apart. A short axis gets closer ones than it asks
/// for, where it would otherwise have fewer than two.
Ticks choose_ticks(const Axis& axis, double length, bool is_level) {
  const double half_span = std::abs(axis.span.to / 2 - axis.span.from / 2);
  Ticks chosen;
  if (!(half_span > 0)) return chosen;
  const double least_step = axis.whole ? 1 : 0;
  double step = round_number_up_to(std::clamp(2 * half_span, least_step, 1e308));
  for (; step >= least_step; step = round_number_up_to(0.9 * step)) {
    Ticks ticks = ticks_every(step, axis.span);
    const double distance = step / half_span * length / 2;
    if (distance < (is_level ? ticks.widest + 8 : tick_text_size + 3)) {
      if (!chosen.values.empty() || ticks.values.empty()) break;
      return {{ticks.values[0]}, {ticks.texts[0]}, ticks.widest};
    }
    const double wanted = std::max(axis.spacing, is_level ? 1.4 * ticks.widest : 0);
    if (distance < wanted && chosen.values.size() >= 2) break;
    chosen = std::move(ticks);
  }
  return chosen;
}

}  // namespace

Axis length_axis(const std::string& name, Span cells, double cell_size, const std::string& unit) {
  return {{cells.from * cell_size, cells.to * cell_size}, with_unit(name, unit), unit == "cells"};
}

double round_number_up_to(double limit) {
  const double power = std::pow(10, std::floor(std::log10(limit)));
  return power * (limit >= 5 * power ? 5 : limit >= 2 * power ? 2 : 1);
}

void draw_frame(Figure& figure, const Box& box) {
  figure.add(Rectangle{box.grown(frame_thickness / 2),
                       {.outline = faint_ink, .thickness = frame_thickness}});
}

std::vector<double> draw_axis(Figure& figure, const Box& box, Side side, const Axis& axis) {
  const bool is_level = side == Side::top || side == Side::bottom;
  const double outward = side == Side::left || side == Side::top ? -1 : 1;
  const double edge = outward > 0 ? 1 : 0;
  const auto beside = [&](double share, double distance) {
    const Point point = is_level ? box.at(share, edge) : box.at(edge, share);
    return is_level ? Point{point.x, point.y + outward * distance}
                    : Point{point.x + outward * distance, point.y};
  };
  const double length = is_level ? box.width : box.height;
  const Ticks ticks = choose_ticks(axis, length, is_level);
  const double text_distance = tick_length + (is_level ? 10 : 4);
  const Align align = is_level ? Align::middle : outward < 0 ? Align::end : Align::start;
  for (std::size_t index = 0; index < ticks.values.size(); ++index) {
    const double share = axis.span.share(ticks.values[index]);
    figure.add(Line{{beside(share, frame_thickness / 2), beside(share, tick_length)}, faint_ink});
    figure.add(Text{ticks.texts[index], beside(share, text_distance), align, tick_text_size});
  }
  Text title{.content = {},
             .anchor = beside(0.5, text_distance + (is_level ? 18 : ticks.widest + 13)),
             .upright = !is_level};
  title.content = shortened(axis.title, title.size, std::max(length, 150.0));
  figure.add_clear_of_text(title, is_level ? Point{0, outward} : Point{outward, 0});
  return ticks.values;
}

void draw_grid_axes(Figure& figure, const GridPanel& panel, const std::string& row_title,
                    const std::string& column_title) {
  draw_frame(figure, panel.box);
  draw_axis(figure, panel.box, Side::bottom, {panel.columns.span(), column_title, true});
  draw_axis(figure, panel.box, Side::left, {panel.rows.span(), row_title, true});
}

}  // namespace gridsolve::plot
