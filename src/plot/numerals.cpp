#include "plot/numerals.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace gridsolve::plot {
namespace {

// A glyph stands in a box 6 wide and 10 high, with y down.
constexpr double glyph_height = 10;
constexpr double glyph_gap = 2.2;

using Stroke = std::vector<Point>;

/// Part of an ellipse. Angles are in degrees, anticlockwise from the right.
Stroke arc(Point centre, double x_radius, double y_radius, double from, double to) {
  constexpr int steps = 16;
  Stroke points;
  for (int step = 0; step <= steps; ++step) {
    const double angle = (from + (to - from) * step / steps) * std::numbers::pi / 180;
    points.push_back(
        {centre.x + x_radius * std::cos(angle), centre.y - y_radius * std::sin(angle)});
  }
  return points;
}

Stroke loop(Point centre, double x_radius, double y_radius) {
  return arc(centre, x_radius, y_radius, 0, 360);
}

std::vector<Stroke> strokes_of(char character) {
  switch (character) {
    case '0':
      return {loop({3, 5}, 3, 5)};
    case '1':
      return {{{1, 2}, {3.6, 0}, {3.6, 10}}};
    case '2':
      return {arc({3, 2.8}, 2.8, 2.8, 160, -35), {{5.3, 4.4}, {0.2, 10}, {6, 10}}};
    case '3':
      return {arc({2.9, 2.35}, 2.6, 2.35, 155, -90), arc({2.9, 7.35}, 3, 2.65, 90, -155)};
    case '4':
      return {{{4.6, 10}, {4.6, 0}, {0, 7.2}, {6.2, 7.2}}};
    case '5':
      return {{{5.4, 0}, {1.1, 0}, {0.7, 4.5}}, arc({2.8, 6.8}, 3.1, 3.2, 133, -145)};
    case '6':
      return {loop({3, 6.9}, 3, 3.1), arc({4.6, 6.9}, 4.6, 6.9, 90, 180)};
    case '7':
      return {{{0, 0}, {6, 0}, {2.2, 10}}};
    case '8':
      return {loop({3, 2.3}, 2.5, 2.3), loop({3, 7.3}, 3, 2.7)};
    case '9':
      return {loop({3, 3.1}, 3, 3.1), arc({1.4, 3.1}, 4.6, 6.9, 0, -90)};
    case '.':
      return {loop({0.5, 9.7}, 0.3, 0.3)};
    case '-':
      return {{{1, 5.5}, {5, 5.5}}};
    case '+':
      return {{{0.5, 5.5}, {5.5, 5.5}}, {{3, 3}, {3, 8}}};
    case 'e':
      return {{{0.2, 6.5}, {5.8, 6.5}}, arc({3, 6.5}, 2.8, 3.5, 0, 315)};
    case '%':
      return {loop({1.2, 2}, 1.4, 1.8), loop({5.4, 8}, 1.4, 1.8), {{6, 0.5}, {0.6, 9.5}}};
    case '<':
      return {{{5.5, 2}, {0.5, 5.2}, {5.5, 8.4}}};
    case '>':
      return {{{0.5, 2}, {5.5, 5.2}, {0.5, 8.4}}};
    default:
      return {};
  }
}

double advance_of(char character) {
  return (character == '.' ? 1 : 6) + glyph_gap;
}

}  // namespace

void draw_numerals(Canvas& canvas, std::string_view text, Point anchor,
                   const Lettering& lettering) {
  const double scale = lettering.height / glyph_height;
  double width = -glyph_gap;
  for (const char character : text) width += advance_of(character);
  const double share_before = lettering.align == Align::left     ? 0
                              : lettering.align == Align::centre ? 0.5
                                                                 : 1;
  Point origin{anchor.x - share_before * width * scale, anchor.y - lettering.height / 2};
  for (const char character : text) {
    for (Stroke& stroke : strokes_of(character)) {
      for (Point& point : stroke) point = {origin.x + point.x * scale, origin.y + point.y * scale};
      canvas.polyline(stroke, std::max(1.0, lettering.weight * lettering.height), lettering.colour);
    }
    origin.x += advance_of(character) * scale;
  }
}

}  // namespace gridsolve::plot
