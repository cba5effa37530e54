#pragma once

#include <string>

#include "cli/mines/analyze_board.hpp"

namespace gridsolve::cli {

/// The analysis for people to read: the board, the certain cells, the proofs and the best moves.
[[nodiscard]] std::string analysis_text(const mines::Position& position,
                                        const mines::Analysis& analysis, const Screen& screen);

}  // namespace gridsolve::cli
