#pragma once

#include <functional>
#include <string>
#include <vector>

#include "plot/figure.hpp"

// These go above or below all that the figure holds, so they are drawn last. Each starts at the
// left of `column`, and keeps to about its width.

namespace gridsolve::plot {

/// What the figure shows, such as a file's name, and under it the answer in a line.
void draw_heading(Figure& figure, const Box& column, const std::string& title,
                  const std::string& summary);

/// Draws a small sample of a mark in a square.
using Swatch = std::function<void(Figure&, const Box&)>;

[[nodiscard]] Swatch colour_swatch(Colour colour);
[[nodiscard]] Swatch line_swatch(Colour colour, double thickness = 2);

struct KeyEntry {
  Swatch swatch;
  std::string meaning;
  /// The width of the swatch, where it is no square.
  double width = 16;
};

/// A bar of a round length, as an entry for a key. `unit_length` is that of 1 in the figure.
[[nodiscard]] KeyEntry scale_bar(double unit_length, const std::string& unit);

void draw_key(Figure& figure, const Box& column, const std::vector<KeyEntry>& entries);

/// Small print, broken into lines between words.
void draw_note(Figure& figure, const Box& column, const std::string& note);

}  // namespace gridsolve::plot
