#pragma once

#include <algorithm>
#include <cstdint>

#include "gridsolve/mines/board.hpp"
#include "gridsolve/mines/game.hpp"

namespace gridsolve::mines {

/// Calls `visit` for `centre` and each of its neighbours on the board, in reading order.
template <class Visit>
void for_each_in_block(Cell centre, int rows, int columns, Visit visit) {
  const std::int64_t last_row = std::min<std::int64_t>(centre.row + 1, rows - 1);
  const std::int64_t first_column = std::max<std::int64_t>(centre.column - 1, 0);
  const std::int64_t last_column = std::min<std::int64_t>(centre.column + 1, columns - 1);
  for (std::int64_t row = std::max<std::int64_t>(centre.row - 1, 0); row <= last_row; ++row) {
    for (std::int64_t column = first_column; column <= last_column; ++column) {
      visit(Cell{row, column});
    }
  }
}

[[nodiscard]] int count_mines(const Board& board);

/// Throws `Error` unless the board is well formed, has a safe cell, and its start is one.
void check_board(const Board& board);

/// Throws `Error` unless the cell is on a board of this size.
void check_inside(Cell cell, int rows, int columns);

/// Throws `Error` unless the size is allowed and the mines fit around `first_click`.
/// A corner leaves the most room.
void check_level(Level level, Rules rules, Cell first_click = {});

/// The layout of game `game_number` of a seed, which starts at `first_click`: uniform among
/// those that keep the rules' promise. Throws as `check_level` does. Time O(cells).
[[nodiscard]] Board random_board(Level level, Rules rules, Cell first_click, std::uint64_t seed,
                                 std::uint64_t game_number);

}  // namespace gridsolve::mines
