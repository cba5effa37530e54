#pragma once

#include <gtest/gtest.h>

#include <optional>
#include <ostream>
#include <string>
#include <string_view>

#include "core/random.hpp"
#include "gridsolve/mines/game.hpp"
#include "mines/boards/layout.hpp"

namespace gridsolve {

inline void PrintTo(Cell cell, std::ostream* stream) {
  *stream << cell.row << ',' << cell.column;
}

}  // namespace gridsolve

namespace gridsolve::mines::test {

/// Rows of tiles with `/` between them.
inline Position typed(std::string_view rows, std::optional<int> mine_count = std::nullopt) {
  Position position{1, 0, mine_count, {}};
  for (const char tile : rows) {
    if (tile == '/') {
      ++position.rows;
    } else {
      position.tiles.push_back(tile == 'H'   ? Tile::hidden
                               : tile == 'F' ? Tile::flagged
                                             : number_tile(tile - '0'));
    }
  }
  position.columns = static_cast<int>(position.tiles.size()) / position.rows;
  return position;
}

/// The arguments of `typed` that give this position.
inline std::string text_of(const Position& position) {
  std::string text;
  for (std::size_t cell = 0; cell < position.tiles.size(); ++cell) {
    if (cell > 0 && cell % position.columns == 0) text += '/';
    const Tile tile = position.tiles[cell];
    text += tile == Tile::hidden    ? 'H'
            : tile == Tile::flagged ? 'F'
                                    : static_cast<char>('0' + static_cast<int>(tile));
  }
  return position.mine_count ? text + ", " + std::to_string(*position.mine_count) : text;
}

inline int number_on(const Board& board, Cell cell) {
  int mines = 0;
  for_each_in_block(cell, board.rows, board.columns,
                    [&](Cell other) { mines += board.is_mine(other) ? 1 : 0; });
  return mines;
}

/// Opens each safe cell with the chance `open_share`.
inline Position scattered(const Board& board, double open_share, Random& random) {
  Position position{board.rows, board.columns, count_mines(board), {}};
  for (Cell cell; cell.row < board.rows; ++cell.row) {
    for (cell.column = 0; cell.column < board.columns; ++cell.column) {
      const bool opens = !board.is_mine(cell) && random.unit() < open_share;
      position.tiles.push_back(opens ? number_tile(number_on(board, cell)) : Tile::hidden);
    }
  }
  return position;
}

/// Opens the safe cells of every other row and column. Little is certain then, and the frontier is
/// as wide as the board.
inline Position lattice(const Board& board) {
  Random unused(0);
  Position position = scattered(board, 1, unused);
  for (int index = 0; index < board.rows * board.columns; ++index) {
    const bool on_lattice = index / board.columns % 2 == 1 && index % board.columns % 2 == 1;
    if (!on_lattice) position.tiles[index] = Tile::hidden;
  }
  return position;
}

inline Board seeded_board(Level level, std::uint64_t seed) {
  return random_board(level, Rules::classic, {0, 0}, seed, 0);
}

/// A position of up to `side` x `side` cells, with or without a mine count. Some have flags, right
/// or wrong, and some a number or count that was changed, which makes most of those impossible.
inline Position small_position(std::uint64_t seed, std::uint32_t side) {
  Random random(seed, 1);
  const auto below = [&](std::size_t bound) {
    return static_cast<int>(random.below(static_cast<std::uint32_t>(bound)));
  };
  Level level{1 + below(side), 2 + below(side - 1), 0};
  level.mines = below(level.rows * level.columns * (seed % 8 == 0 ? 10 : 5) / 10);
  const Board board = seeded_board(level, seed);
  Position position = scattered(board, 0.2 + 0.6 * random.unit(), random);
  for (int flags = below(3); flags > 0; --flags) {
    Tile& tile = position.tiles[below(position.tiles.size())];
    if (!is_open(tile)) tile = Tile::flagged;
  }
  if (below(6) == 0) position.tiles[below(position.tiles.size())] = number_tile(below(4));
  if (below(6) == 0) position.mine_count = below(2 * level.mines + 2);
  if (below(3) == 0) position.mine_count.reset();
  return position;
}

}  // namespace gridsolve::mines::test
