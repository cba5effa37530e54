#pragma once

#include <cstdint>
#include <vector>

#include "core/random.hpp"
#include "gridsolve/mines/board.hpp"
#include "mines/engine/padded_grid.hpp"

namespace gridsolve::mines {

/// A board laid out for the deducer: by spots, with every number kept up to date.
class Minefield {
 public:
  Minefield(int rows, int columns);
  /// The start stays to be set.
  explicit Minefield(const Board& board);

  [[nodiscard]] const PaddedGrid& grid() const { return grid_; }
  [[nodiscard]] int cell_count() const { return grid_.rows() * grid_.columns(); }
  [[nodiscard]] int mine_count() const { return mine_count_; }
  [[nodiscard]] bool is_mine(Spot spot) const { return (cells_[spot] & mine_bit) != 0; }
  [[nodiscard]] bool is_safe(Spot spot) const { return cells_[spot] < mine_bit; }
  [[nodiscard]] bool is_zero(Spot spot) const { return cells_[spot] == 0; }
  /// The mines around a cell.
  [[nodiscard]] int number(Spot spot) const { return cells_[spot] % mine_bit; }

  [[nodiscard]] Spot start() const { return start_; }
  void set_start(Spot start) { start_ = start; }
  /// Whether a mine here would keep the start from being a zero.
  [[nodiscard]] bool is_at_start(Spot spot) const;

  /// Lays a mine on a safe cell, or takes one away.
  void flip(Spot spot);
  /// Lays all mines afresh, uniformly among the layouts that start on a zero. They must fit.
  void deal(int mines, Random& random);
  [[nodiscard]] Spot random_spot(Random& random) const;

  [[nodiscard]] Board board() const;

 private:
  // The bits below count the mines around a cell.
  static constexpr std::uint8_t mine_bit = 16;
  static constexpr std::uint8_t outside_bit = 32;

  void clear();

  PaddedGrid grid_;
  std::vector<std::uint8_t> cells_;
  int mine_count_ = 0;
  Spot start_ = 0;
};

}  // namespace gridsolve::mines
