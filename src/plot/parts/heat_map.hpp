#pragma once

#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "plot/parts/cells.hpp"

namespace gridsolve::plot {

/// Turns values into colours, from light for the lowest to dark for the highest.
struct ColourScale {
  Span span;
  /// The colours, evenly spread. The default runs from yellow to blue.
  std::vector<Colour> stops = {
      {255, 253, 222}, {196, 230, 182}, {92, 188, 194}, {36, 128, 186}, {38, 62, 146}};
  /// Whether there are values beyond the span, which get the colour of its end.
  bool cut_below = false;
  bool cut_above = false;

  /// Pale grey for a value that is not finite.
  [[nodiscard]] Colour colour(double value) const;
};

/// A scale for the finite `values`. It leaves out the outermost hundredths where they lie far from
/// the rest, so that a few spikes do not flatten the picture.
[[nodiscard]] ColourScale fit_colour_scale(const std::vector<double>& values);

struct BlockSum {
  /// The mean of the finite values, and how many there are.
  double mean = std::numeric_limits<double>::quiet_NaN();
  std::size_t count = 0;
  /// How many values are not finite.
  std::size_t others = 0;
};

/// Sums up a block of a grid; in each row only the columns that `allowed` gives, if it is set.
[[nodiscard]] BlockSum sum_up(const GridView& grid, const Block& block,
                              const std::function<CellRange(std::size_t row)>& allowed = {});

/// Colours each block by its value, on a scale that fits them.
ColourScale draw_heat_map(Figure& figure, const GridPanel& panel,
                          const std::function<double(const Block&)>& value_of);

/// Draws the scale to the right of all that the figure holds, from the top of `beside` down.
void draw_colour_bar(Figure& figure, const Box& beside, const ColourScale& scale,
                     const std::string& title);

}  // namespace gridsolve::plot
