#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "gridsolve/mines/board.hpp"
#include "gridsolve/mines/position.hpp"

namespace gridsolve::mines {

/// What the first click of a random game is promised. Layouts are otherwise uniform.
enum class Rules {
  classic,  ///< It is safe.
  modern    ///< It opens a zero.
};

enum class GameState { playing, won, lost };

/// The referee of one game. It is won when every safe cell is open, whatever the flags say.
/// A copy is a snapshot, which serves for undo.
///
/// Each move returns the cells whose tiles it changed, a list that lasts until the next move,
/// and takes time in proportion to them. A cell outside the board throws `Error`.
class Game {
 public:
  /// A game on a known board, with nothing open yet, not even its start.
  /// Throws `Error` if the board is malformed, has no safe cell, or starts on a mine.
  explicit Game(Board board);

  /// A random game, whose mines are laid at the first `open`. The layout depends only on the
  /// arguments and that cell. Throws `Error` if the mines fit around no first click.
  Game(Level level, std::uint64_t seed, Rules rules = Rules::classic,
       std::uint64_t game_number = 0);

  /// Opens a cell; a zero opens its neighbours, flagged ones too. A mine loses the game and
  /// changes no tile. Nothing happens on an open or a flagged cell, or once the game is over.
  const std::vector<Cell>& open(Cell cell);

  /// Sets or removes a flag. Nothing happens on an open cell, or once the game is lost.
  const std::vector<Cell>& toggle_flag(Cell cell);

  /// On a number with exactly that many flags around it, opens its other neighbours.
  const std::vector<Cell>& chord(Cell cell);

  [[nodiscard]] GameState state() const;
  /// What the player sees, with the mine count.
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] int flag_count() const { return flag_count_; }
  /// The mine that lost the game.
  [[nodiscard]] std::optional<Cell> exploded() const { return exploded_; }
  /// The hidden truth. That of a random game has no mines and no start until the first `open`.
  [[nodiscard]] const Board& board() const { return board_; }

 private:
  struct Deal {
    std::uint64_t seed;
    std::uint64_t game_number;
    Rules rules;
  };

  void begin_move(Cell cell);
  void reveal(Cell cell);
  void show_number(Cell cell);
  [[nodiscard]] Tile& tile(Cell cell);

  Board board_;
  Position position_;
  std::optional<Deal> pending_deal_;
  std::optional<Cell> exploded_;
  std::vector<Cell> changed_;
  int hidden_safe_cells_ = 0;
  int flag_count_ = 0;
};

}  // namespace gridsolve::mines
