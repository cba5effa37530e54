#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>

#include "gridsolve/mines/board.hpp"
#include "gridsolve/mines/solve.hpp"

// Cells count from 1 here.
namespace gridsolve::io {

/// "easy", "medium" or "hard".
[[nodiscard]] std::string_view difficulty_name(mines::Difficulty difficulty);

/// `start` (null if there is none) and `rows`.
[[nodiscard]] nlohmann::ordered_json board_json(const mines::Board& board);

/// `no_guess`, `needs_mine_count`, `difficulty`, `three_bv`, `start`, and where a guess is forced,
/// `stuck_position`, as the text of a position, and `exact`.
[[nodiscard]] nlohmann::ordered_json solution_json(const mines::Solution& solution);

}  // namespace gridsolve::io
