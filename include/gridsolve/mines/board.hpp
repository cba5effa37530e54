#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gridsolve/grid.hpp"

namespace gridsolve::mines {

/// Where the mines really are. Only referees and the generator see one.
struct Board {
  int rows = 0;
  int columns = 0;
  /// Row after row: 1 for a mine, 0 for a safe cell.
  std::vector<std::uint8_t> mines;
  /// The safe cell to open first. Some formats have none.
  std::optional<Cell> start;

  [[nodiscard]] bool is_mine(Cell cell) const {
    return mines[cell.row * columns + cell.column] != 0;
  }
};

/// The size of a game.
struct Level {
  int rows = 0;
  int columns = 0;
  int mines = 0;
};

inline constexpr Level beginner{9, 9, 10};
inline constexpr Level intermediate{16, 16, 40};
inline constexpr Level expert{16, 30, 99};

}  // namespace gridsolve::mines
