#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "gridsolve/mines/board.hpp"

// What the formats share in building a board. Faults throw `Error`.
namespace gridsolve::io {

void check_mines_size(int columns, int rows);

/// A board without mines or a start, if the size is allowed.
[[nodiscard]] mines::Board empty_board(int columns, int rows);

/// Adds a board that has a safe cell and starts on one, unless there are too many already.
void add_board(std::vector<mines::Board>& boards, mines::Board board);

/// Calls `visit` with each cell that touches `cell` on a board or in a position.
template <class Field, class Visit>
void for_neighbours(const Field& field, Cell cell, Visit visit) {
  for (std::int64_t row = cell.row - 1; row <= cell.row + 1; ++row) {
    for (std::int64_t column = cell.column - 1; column <= cell.column + 1; ++column) {
      const bool inside = row >= 0 && row < field.rows && column >= 0 && column < field.columns;
      if (inside && !(Cell{row, column} == cell)) visit(Cell{row, column});
    }
  }
}

[[nodiscard]] int mines_around(const mines::Board& board, Cell cell);

/// A board from digits of `0-9a-v`, each of which holds `bits` cells, high bit first.
[[nodiscard]] mines::Board board_from_digits(int columns, int rows, std::string_view digits,
                                             int bits);

/// The reverse of `board_from_digits`.
[[nodiscard]] std::string board_digits(const mines::Board& board, int bits);

}  // namespace gridsolve::io
