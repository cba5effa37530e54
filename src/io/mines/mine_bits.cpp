#include "io/mines/mine_bits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "core/counted.hpp"
#include "gridsolve/error.hpp"
#include "gridsolve/mines/position.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

constexpr std::string_view alphabet = "0123456789abcdefghijklmnopqrstuv";
constexpr std::size_t max_boards = 1'000'000;

void check_playable(const mines::Board& board) {
  if (std::find(board.mines.begin(), board.mines.end(), 0) == board.mines.end()) {
    throw Error("every cell of this board is a mine; it needs a safe one");
  }
  if (!board.start) return;
  const Cell start = *board.start;
  if (start.row < 0 || start.row >= board.rows || start.column < 0 ||
      start.column >= board.columns) {
    throw Error(fmt::format("the start must be in rows 1 to {} and columns 1 to {} of this board",
                            board.rows, board.columns));
  }
  if (board.is_mine(start)) {
    throw Error(fmt::format("the start, row {}, column {}, is a mine; choose a safe cell",
                            start.row + 1, start.column + 1));
  }
}

}  // namespace

void check_mines_size(int columns, int rows) {
  if (columns < 1 || rows < 1 || columns > mines::max_side || rows > mines::max_side) {
    throw Error(fmt::format("the width and the height must be from 1 to {}", mines::max_side));
  }
}

mines::Board empty_board(int columns, int rows) {
  check_mines_size(columns, rows);
  return {rows, columns, std::vector<std::uint8_t>(rows * columns), std::nullopt};
}

void add_board(std::vector<mines::Board>& boards, mines::Board board) {
  check_playable(board);
  if (boards.size() == max_boards) {
    throw Error(fmt::format("this passes the limit of {} boards; split the file", max_boards));
  }
  boards.push_back(std::move(board));
}

int mines_around(const mines::Board& board, Cell cell) {
  int count = 0;
  for_neighbours(board, cell, [&](Cell other) { count += board.is_mine(other); });
  return count;
}

mines::Board board_from_digits(int columns, int rows, std::string_view digits, int bits) {
  mines::Board board = empty_board(columns, rows);
  const std::size_t length = (board.mines.size() + bits - 1) / bits;
  if (digits.size() != length) {
    throw Error(fmt::format("the layout has {}, but a {}x{} board needs {}; copy it whole",
                            counted(digits.size(), "character"), columns, rows, length));
  }
  const int base = 1 << bits;
  board.mines.resize(length * bits);
  for (std::size_t index = 0; index < length; ++index) {
    unsigned value = 0;
    if (std::from_chars(&digits[index], &digits[index] + 1, value, base).ec != std::errc{}) {
      throw Error(fmt::format("character {} of the layout is {}, not one of 0-9 and a-{}",
                              index + 1, quote(digits.substr(index, 1)), alphabet[base - 1]));
    }
    for (int bit = 0; bit < bits; ++bit) {
      board.mines[index * bits + bit] = value >> (bits - 1 - bit) & 1;
    }
  }
  board.mines.resize(rows * columns);
  return board;
}

std::string board_digits(const mines::Board& board, int bits) {
  std::string digits;
  for (std::size_t first = 0; first < board.mines.size(); first += bits) {
    std::size_t value = 0;
    for (std::size_t cell = first; cell < first + bits; ++cell) {
      value = 2 * value + (cell < board.mines.size() && board.mines[cell] != 0);
    }
    digits += alphabet[value];
  }
  return digits;
}

}  // namespace gridsolve::io
