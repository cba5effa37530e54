#pragma once

#include <cstddef>

#include "plot/canvas.hpp"

namespace gridsolve::plot {

/// The cells from `begin` to just before `end`.
struct CellRange {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// One direction of a grid as it lies in a picture.
struct Axis {
  std::size_t cells = 0;
  int start = 0;
  int pixels = 0;

  [[nodiscard]] double scale() const { return pixels / static_cast<double>(cells); }
  /// Where a coordinate in cells falls; cell k spans k to k + 1.
  [[nodiscard]] double place(double coordinate) const { return start + coordinate * scale(); }
  /// The cells that a pixel shows: at least one, and over all pixels, every cell.
  [[nodiscard]] CellRange cells_of(int pixel) const;
  [[nodiscard]] std::size_t middle_cell_of(int pixel) const;
};

struct Frame {
  Axis x;
  Axis y;

  [[nodiscard]] Box box() const { return {x.start, y.start, x.pixels, y.pixels}; }
};

/// Room for the numbers of `draw_axes`.
[[nodiscard]] int row_number_width(std::size_t rows);
inline constexpr int column_number_height = 34;
inline constexpr int margin = 24;

/// Fits a grid, whose cells are `cell_aspect` times as wide as high, into a square of `longest`
/// pixels. A side that would be under `shortest` is stretched to that.
[[nodiscard]] Frame fit_frame(std::size_t rows, std::size_t columns, double cell_aspect,
                              int longest, int shortest);

/// A border, with round coordinates along the left and the bottom. Coordinate k stands at
/// k + `offset` cells: 0 marks lattice points, and 0.5 the middles of cells.
void draw_axes(Canvas& canvas, const Frame& frame, double offset);

}  // namespace gridsolve::plot
