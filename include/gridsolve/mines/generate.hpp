#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "gridsolve/execution.hpp"
#include "gridsolve/mines/board.hpp"
#include "gridsolve/mines/solve.hpp"

namespace gridsolve::mines {

struct GenerateOptions {
  Level level = expert;
  std::uint64_t seed = 0;
  /// A seed names an endless series of boards. The call makes `count` of them, from number
  /// `first_board` on: at most a million, with 2^30 cells in all.
  std::size_t count = 1;
  std::uint64_t first_board = 0;
  /// The first click. Without it, each board gets a random one.
  std::optional<Cell> start = {};
  /// Draw evenly from all such boards, in place of moving mines until one is solvable.
  bool uniform = false;
  /// Only boards that a player who is not told the number of mines can finish.
  bool without_count = false;
  /// Only boards to which `solve` gives this difficulty.
  std::optional<Difficulty> difficulty = {};
};

/// Boards that start on a zero and need no guess, each verified by playing it. Within a release,
/// the same options give the same boards on every platform and with any number of threads.
///
/// Throws `Error` if the mines do not fit or a limit is passed, and `NoAnswer` if no such board
/// exists or a fixed amount of work finds none.
[[nodiscard]] std::vector<Board> generate(const GenerateOptions& options,
                                          const Execution& execution = {});

}  // namespace gridsolve::mines
