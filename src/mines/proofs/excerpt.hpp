#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "mines/proofs/step.hpp"

namespace gridsolve::mines {

/// A set of the cells of an `Excerpt`: bit i stands for `spots[i]`.
using CellBits = __uint128_t;

[[nodiscard]] inline int size_of(CellBits cells) {
  return std::popcount(static_cast<std::uint64_t>(cells)) +
         std::popcount(static_cast<std::uint64_t>(cells >> 64));
}

[[nodiscard]] inline CellBits first_of(CellBits cells) {
  return cells & (0 - cells);
}

/// What a number, or the mine count, asks of its undecided cells.
struct Demand {
  Spot source = 0;
  CellBits cells = 0;
  int mines = 0;
  bool has_mines = false;
  /// For the mine count: its cells that have no bit.
  int other_cells = 0;
  /// For the mine count of a crop: there may be fewer mines.
  bool is_limit = false;
};

/// The few numbers of one step, cut out of a position and cheap to copy.
struct Excerpt {
  static constexpr std::size_t most_cells = 128;

  /// Nothing if it would have too many cells. `focus` gets a bit even if no number touches it.
  [[nodiscard]] static std::optional<Excerpt> of(const Knowledge& known, const Evidence& evidence,
                                                 Spot focus);

  /// Cells that share a number lie close together.
  std::vector<Spot> spots;
  std::vector<Demand> demands;

  [[nodiscard]] CellBits bit_of(Spot spot) const;
  /// In reading order.
  [[nodiscard]] std::vector<Spot> spots_of(CellBits cells) const;
  void decide(CellBits cells, bool are_mines);
};

}  // namespace gridsolve::mines
