#pragma once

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

/// A board from digits of `0-9a-v`, each of which holds `bits` cells, high bit first.
[[nodiscard]] mines::Board board_from_digits(int columns, int rows, std::string_view digits,
                                             int bits);

/// The reverse of `board_from_digits`.
[[nodiscard]] std::string board_digits(const mines::Board& board, int bits);

}  // namespace gridsolve::io
