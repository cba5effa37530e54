#pragma once

#include <string>

#include "cli/mines/analyze_board.hpp"

namespace gridsolve::cli {

/// The analysis for people to read: the board, the certain cells, the proofs and the best moves. A
/// next move stands alone, unless `options` asked for all proofs too.
[[nodiscard]] std::string analysis_text(const mines::Position& position,
                                        const mines::Analysis& analysis,
                                        const mines::AnalysisOptions& options,
                                        const Screen& screen);

/// The analysis's next move: its part of the board, and its steps.
[[nodiscard]] std::string next_move_text(const mines::Position& position,
                                         const mines::Analysis& analysis, const Screen& screen);

/// "A is (1,1) (1,2). B is (1,3) (1,4).", for where letters cannot be drawn.
[[nodiscard]] std::string groups_legend(const std::vector<mines::CellGroup>& groups);

}  // namespace gridsolve::cli
