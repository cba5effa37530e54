#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gridsolve/grid.hpp"

namespace gridsolve::mines {

/// The most rows, and the most columns, of a position or a board.
inline constexpr int max_side = 1000;

/// What a player sees in a cell. The values 0 to 8 are the numbers of opened cells.
enum class Tile : std::uint8_t { hidden = 9, flagged = 10 };

[[nodiscard]] constexpr Tile number_tile(int number) {
  return static_cast<Tile>(number);
}
[[nodiscard]] constexpr bool is_open(Tile tile) {
  return tile < Tile::hidden;
}
[[nodiscard]] constexpr int number_of(Tile open_tile) {
  return static_cast<int>(open_tile);
}

/// All that a player knows. It cannot tell where the mines are.
struct Position {
  int rows = 0;
  int columns = 0;
  /// All mines of the game, flagged or not, if the player is told.
  std::optional<int> mine_count;
  /// Row after row.
  std::vector<Tile> tiles;

  [[nodiscard]] Tile at(Cell cell) const { return tiles[cell.row * columns + cell.column]; }
};

}  // namespace gridsolve::mines
