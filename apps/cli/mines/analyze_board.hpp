#pragma once

#include <optional>
#include <string>

#include "gridsolve/mines/analysis.hpp"

namespace gridsolve::cli {

/// Where text goes.
struct Screen {
  /// In characters; nothing for a file or a pipe.
  std::optional<int> width;
  bool has_colour = false;
};

/// Whether a cell is the best move, or its equal in a 50/50.
[[nodiscard]] bool is_best_move(const mines::Analysis& analysis, Cell cell);

/// The part of the position around some groups, with their letters. Empty if that is too large.
[[nodiscard]] std::string groups_board(const mines::Position& position,
                                       const std::vector<mines::CellGroup>& groups,
                                       const Screen& screen);

/// The part of the position that the next move concerns, with its letters, its findings and a key.
/// Empty if that is too large.
[[nodiscard]] std::string next_move_board(const mines::Position& position,
                                          const mines::Analysis& analysis, const Screen& screen);

/// The position with coordinates, each hidden cell's verdict or percentage, and a key. A board
/// that is wider than the screen comes in panels.
[[nodiscard]] std::string odds_board(const mines::Position& position,
                                     const mines::Analysis& analysis, const Screen& screen);

}  // namespace gridsolve::cli
