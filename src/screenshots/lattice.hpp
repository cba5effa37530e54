#pragma once

#include <vector>

#include "screenshots/digits.hpp"

namespace gridsolve::screenshots {

/// The cells along one direction of the picture, in pixels. It has no ends.
struct Axis {
  double pitch = 0;
  /// Where cell 0 begins, and where its digit's centre lies.
  double edge = 0;
  double digit_centre = 0;

  [[nodiscard]] double edge_of(std::int64_t cell) const { return edge + cell * pitch; }
  [[nodiscard]] double digit_of(std::int64_t cell) const { return digit_centre + cell * pitch; }
};

/// An endless grid on which digits of one size lie.
struct Lattice {
  Axis across;
  Axis down;
  double digit_height = 0;
  /// The cells of a group of digits that touch each other, and so belong to one board.
  std::vector<Cell> digits;

  [[nodiscard]] Box box_of(Cell cell) const {
    return {across.edge_of(cell.column), down.edge_of(cell.row), across.pitch, down.pitch};
  }
};

/// The likeliest few lattices, those with the most digits first. Lone digits come last.
[[nodiscard]] std::vector<Lattice> find_lattices(std::span<const Digit> digits);

/// Moves a lattice onto the cells' edges, which give its pitch far more exactly than a few digits
/// do. A lone digit's lattice has no pitch until then.
void fit_to_edges(const RgbView& picture, Lattice& lattice);

}  // namespace gridsolve::screenshots
