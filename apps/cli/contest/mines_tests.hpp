#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "gridsolve/mines/board.hpp"

namespace gridsolve::cli {

/// A 16x16 board that logic finishes without the mine count.
struct BoardTest {
  std::string name;
  mines::Board board;
};

/// How many it takes to run from the easiest to the hardest. Any more are random hard ones.
[[nodiscard]] std::size_t usual_board_count();

[[nodiscard]] BoardTest board_test(std::uint64_t seed, std::size_t index);

}  // namespace gridsolve::cli
