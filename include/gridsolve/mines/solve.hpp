#pragma once

#include <optional>

#include "gridsolve/execution.hpp"
#include "gridsolve/mines/board.hpp"
#include "gridsolve/mines/position.hpp"

namespace gridsolve::mines {

/// The hardest proof that a player cannot avoid. A proof may build on mines found earlier.
enum class Difficulty {
  easy,    ///< One number at a time, or a mine counter that has reached zero.
  medium,  ///< Two numbers together.
  hard     ///< Three or more numbers, or numbers together with the mine count.
};

/// How far logic alone gets on a board.
struct Solution {
  /// The cell that was opened first.
  Cell start;
  /// Whether logic opens every safe cell, given the mine count.
  bool no_guess = false;
  /// Whether a player who is not told the mine count would stop sooner, or could not tell that
  /// the game is over because the last hidden cells touch no number.
  bool needs_mine_count = false;
  /// Of the part that logic solves.
  Difficulty difficulty = Difficulty::easy;
  /// The fewest clicks that clear the board without chords.
  int three_bv = 0;
  /// Where a guess is first forced, with the certain mines flagged.
  std::optional<Position> stuck_position;
  /// False if the stuck position passed the work budget, so that a safe cell may remain in it.
  bool exact = true;
};

/// Plays a board from its start without guessing. A board that has no start is tried from its
/// openings, largest first, and the one that gets furthest counts.
/// Throws `Error` if the board is malformed, has no safe cell, or starts on a mine.
[[nodiscard]] Solution solve(const Board& board, const Execution& execution = {});

}  // namespace gridsolve::mines
