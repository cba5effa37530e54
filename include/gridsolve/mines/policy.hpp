#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "gridsolve/mines/position.hpp"

namespace gridsolve::mines {

/// How hard the player thinks about a guess. Budgets count work, not time, so results repeat.
/// The command calls `standard` "default".
enum class Effort { fast, standard, max };

/// A hidden cell worth opening.
struct Move {
  Cell cell;
  /// The chance that the cell is free of a mine.
  double safety = 0;
  /// The chance of winning the game with this move and best play after it, where that is exact.
  std::optional<double> win_probability;
  /// Why, as a short phrase that names no cell.
  std::string reason;
  /// The chance that the cell is safe and that, once it is open, another cell is certainly safe.
  /// It is missing where it would pass the work budget.
  std::optional<double> progress = std::nullopt;
};

struct MoveOptions {
  Effort effort = Effort::standard;
  /// The most moves to list. The first does not depend on it.
  std::size_t count = 1;
  /// Whether flags are mines. Otherwise they count as hidden cells.
  bool trust_flags = false;
  /// The share of mines to assume where the position has no mine count.
  double density = 0.2;
};

/// The best moves, best first: safe cells if there are any, and otherwise the guesses most likely
/// to win the game. The list is empty if every hidden cell is a mine. Where a position is too
/// large or tangled for the look-ahead's budget, the moves are the safest cells.
/// Throws NoAnswer if no layout fits the position, and Error if it is malformed.
[[nodiscard]] std::vector<Move> best_moves(const Position& position,
                                           const MoveOptions& options = {});

}  // namespace gridsolve::mines
