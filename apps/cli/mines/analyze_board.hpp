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

/// The position with coordinates, each hidden cell's verdict or percentage, and a key. A board
/// that is wider than the screen comes in panels.
[[nodiscard]] std::string odds_board(const mines::Position& position,
                                     const mines::Analysis& analysis, const Screen& screen);

}  // namespace gridsolve::cli
