#pragma once

#include <cstddef>

#include "gridsolve/grid.hpp"
#include "plot/shapes.hpp"

namespace gridsolve::plot {

/// The usual length of a panel's longer side: with its axes, about the width of a printed page.
inline constexpr double panel_length = 560;

/// The values at the left and the right of a panel, or at its top and its bottom.
struct Span {
  double from = 0;
  double to = 1;

  /// 0 at `from` and 1 at `to`. Halves cannot overflow, whatever the values.
  [[nodiscard]] double share(double value) const {
    return (value / 2 - from / 2) / (to / 2 - from / 2);
  }
  /// A rising span, with room around it if its ends are too close to tell apart.
  [[nodiscard]] Span opened() const;
};

/// A box of the figure, and the coordinates that it shows.
struct Panel {
  Box box;
  Span x;
  Span y;

  [[nodiscard]] Point place(double at_x, double at_y) const {
    return box.at(x.share(at_x), y.share(at_y));
  }
};

/// The rows, columns or samples from `begin` to just before `end`.
struct CellRange {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] std::size_t size() const { return end > begin ? end - begin : 0; }
  [[nodiscard]] bool contains(std::size_t index) const { return begin <= index && index < end; }
  [[nodiscard]] std::size_t middle() const { return (begin + end) / 2; }
  [[nodiscard]] CellRange within(CellRange other) const {
    return {std::max(begin, other.begin), std::min(end, other.end)};
  }
  /// One of `parts` nearly equal parts, of which there are at most `size()`.
  [[nodiscard]] CellRange part(std::size_t index, std::size_t parts) const {
    return {begin + index * size() / parts, begin + (index + 1) * size() / parts};
  }
  /// The coordinates of an axis on which the middle of cell k is k + `first_number`.
  [[nodiscard]] Span span(double first_number = 0) const {
    return {begin + first_number - 0.5, end + first_number - 0.5};
  }
};

/// A box of the figure that shows a grid, or a part of one.
struct GridPanel {
  Box box;
  CellRange rows;
  CellRange columns;

  /// The middle of the cell in row `y` and column `x`, which need not be whole.
  [[nodiscard]] Point place(double x, double y) const {
    return Panel{box, columns.span(), rows.span()}.place(x, y);
  }
  [[nodiscard]] double cell_width() const { return box.width / columns.size(); }
  [[nodiscard]] double cell_height() const { return box.height / rows.size(); }
  [[nodiscard]] Box box_of(Cell cell) const {
    return Box::around(place(cell.column, cell.row), cell_width() / 2, cell_height() / 2);
  }
};

struct GridFit {
  /// A cell's width over its height.
  double cell_aspect = 1;
  double longest_side = panel_length;
  /// A side that would be shorter is stretched to this.
  double shortest_side = 40;
  /// Keeps a grid of few cells from filling the page.
  double largest_cell = 72;
};

/// A panel for a whole grid, with its top left corner at 0, 0.
[[nodiscard]] GridPanel fit_grid(std::size_t rows, std::size_t columns, const GridFit& fit = {});

}  // namespace gridsolve::plot
