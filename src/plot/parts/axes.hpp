#pragma once

#include <string>
#include <vector>

#include "plot/figure.hpp"
#include "plot/parts/panel.hpp"

namespace gridsolve::plot {

enum class Side { left, right, top, bottom };

struct Axis {
  Span span;
  std::string title = {};
  /// Whether only whole numbers get a tick, as rows and samples do.
  bool whole = false;
  /// The least distance between ticks. Numbers that need more get it.
  double spacing = 44;
};

/// An axis of lengths, for a span in cells of the given size.
[[nodiscard]] Axis length_axis(const std::string& name, Span cells, double cell_size,
                               const std::string& unit);

/// The largest of 1, 2 or 5 times a power of ten that is at most `limit`.
[[nodiscard]] double round_number_up_to(double limit);

void draw_frame(Figure& figure, const Box& box);

/// Ticks at round numbers along one side of a box, and the title beyond them. Returns the numbers.
std::vector<double> draw_axis(Figure& figure, const Box& box, Side side, const Axis& axis);

/// A frame, with the columns counted along the bottom and the rows along the left, from 0.
void draw_grid_axes(Figure& figure, const GridPanel& panel, const std::string& row_title,
                    const std::string& column_title);

}  // namespace gridsolve::plot
