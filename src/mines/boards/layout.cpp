#include "mines/boards/layout.hpp"

#include <fmt/format.h>

#include <numeric>
#include <utility>

#include "core/random.hpp"
#include "gridsolve/error.hpp"

namespace gridsolve::mines {
namespace {

void check_size(int rows, int columns) {
  if (rows < 1 || columns < 1 || rows > max_side || columns > max_side) {
    throw Error(fmt::format("a board cannot be {}x{}: its width and height must be from 1 to {}",
                            columns, rows, max_side));
  }
}

template <class Visit>
void for_each_promised_cell(Level level, Rules rules, Cell first_click, Visit visit) {
  if (rules == Rules::classic) return visit(first_click);
  for_each_in_block(first_click, level.rows, level.columns, visit);
}

}  // namespace

int count_mines(const Board& board) {
  return static_cast<int>(board.mines.size() -
                          std::count(board.mines.begin(), board.mines.end(), 0));
}

void check_inside(Cell cell, int rows, int columns) {
  if (cell.row < 0 || cell.row >= rows || cell.column < 0 || cell.column >= columns) {
    throw Error(fmt::format("the cell is outside the board, which has {} rows and {} columns", rows,
                            columns));
  }
}

void check_board(const Board& board) {
  check_size(board.rows, board.columns);
  const int cells = board.rows * board.columns;
  if (board.mines.size() != static_cast<std::size_t>(cells)) {
    throw Error(fmt::format("a {}x{} board needs {} cells, but has {}", board.columns, board.rows,
                            cells, board.mines.size()));
  }
  if (count_mines(board) == cells) throw Error("every cell is a mine; a board needs a safe one");
  if (!board.start) return;
  check_inside(*board.start, board.rows, board.columns);
  if (board.is_mine(*board.start)) throw Error("the start is a mine; choose a safe cell");
}

void check_level(Level level, Rules rules, Cell first_click) {
  check_size(level.rows, level.columns);
  check_inside(first_click, level.rows, level.columns);
  if (level.mines < 0) throw Error("the number of mines cannot be negative");
  int room = level.rows * level.columns;
  for_each_promised_cell(level, rules, first_click, [&](Cell) { --room; });
  if (level.mines > room) {
    throw Error(fmt::format(
        "the mines do not fit: {}x{} has room for {}, not {}, if the start is {}; use fewer mines "
        "or a larger board",
        level.columns, level.rows, room, level.mines, rules == Rules::classic ? "safe" : "a zero"));
  }
}

Board random_board(Level level, Rules rules, Cell first_click, std::uint64_t seed,
                   std::uint64_t game_number) {
  check_level(level, rules, first_click);
  const int cells = level.rows * level.columns;
  std::vector<int> places(cells);
  std::iota(places.begin(), places.end(), 0);
  constexpr int promised = -1;
  for_each_promised_cell(level, rules, first_click, [&](Cell cell) {
    places[cell.row * level.columns + cell.column] = promised;
  });
  places.erase(std::remove(places.begin(), places.end(), promised), places.end());

  Board board{level.rows, level.columns, std::vector<std::uint8_t>(cells), first_click};
  Random random(seed, game_number);
  for (int laid = 0; laid < level.mines; ++laid) {
    const auto left = static_cast<std::uint32_t>(places.size() - laid);
    std::swap(places[laid], places[laid + random.below(left)]);
    board.mines[places[laid]] = 1;
  }
  return board;
}

}  // namespace gridsolve::mines
