#pragma once

#include <memory>
#include <optional>

#include "gridsolve/mines/board.hpp"
#include "gridsolve/mines/position.hpp"

namespace gridsolve::io {

/// Chooses the moves of a contest game, which must end with every safe cell open and every mine
/// flagged. It spends at most one move on a cell, and guesses only when no cell is certain.
class Contestant {
 public:
  struct Turn {
    Cell cell;
    bool is_flag = false;
    /// Below 1 for a guess.
    double safety = 1;
  };

  /// Throws `Error` if the level's mines do not fit.
  Contestant(mines::Level level, bool knows_mine_count);
  ~Contestant();

  /// Tells the number of a cell that has been opened.
  void see(Cell cell, int number);

  /// The next move, whose outcome must be told before another is asked for. Nothing once the game
  /// is finished, or what was told is impossible.
  [[nodiscard]] std::optional<Turn> next_turn();

  [[nodiscard]] bool contradicted() const;
  [[nodiscard]] const mines::Position& position() const { return position_; }

 private:
  struct Solver;

  [[nodiscard]] mines::Tile& tile(Cell cell);
  [[nodiscard]] std::optional<Turn> next_flag();

  mines::Position position_;
  std::unique_ptr<Solver> solver_;
  std::size_t flags_ = 0;
};

}  // namespace gridsolve::io
