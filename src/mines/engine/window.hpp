#pragma once

#include <bit>
#include <cstdint>

#include "mines/engine/padded_grid.hpp"

namespace gridsolve::mines {

/// A set of cells near a centre, as an 8 x 8 bit board. It holds the neighbourhoods of all clues
/// that share a cell with the centre, so that they can be compared by bit operations.
using Window = std::uint64_t;

inline constexpr int window_side = 8;
inline constexpr int window_margin = 3;
inline constexpr int window_centre = window_margin * window_side + window_margin;

/// The chosen neighbours of the cell at bit `place`, which is at most two steps from the centre.
[[nodiscard]] constexpr Window window_of(Neighbours chosen, int place = window_centre) {
  const Window above = chosen & 0b111U;
  const Window beside = ((chosen >> 3) & 0b1U) | ((chosen >> 2) & 0b100U);
  const Window below = chosen >> 5;
  return (above | beside << window_side | below << 2 * window_side) << (place - window_side - 1);
}

/// Calls `visit(spot, place)` for each cell of a window around `centre`, in reading order.
template <class Visit>
void for_each_in_window(const PaddedGrid& grid, Spot centre, Window cells, Visit visit) {
  const int stride = grid.stride();
  const Spot corner = centre - window_margin * (stride + 1);
  for (; cells != 0; cells &= cells - 1) {
    const int place = std::countr_zero(cells);
    visit(corner + place / window_side * stride + place % window_side, place);
  }
}

}  // namespace gridsolve::mines
