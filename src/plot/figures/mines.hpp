#pragma once

#include <string>
#include <vector>

#include "gridsolve/mines/analysis.hpp"
#include "io/mines/screenshot.hpp"
#include "plot/figure.hpp"
#include "plot/parts/captions.hpp"
#include "plot/parts/panel.hpp"

namespace gridsolve::plot {

/// The panel of a board. Cells have room for numbers on up to 70 rows and columns.
[[nodiscard]] GridPanel board_panel(const mines::Position& position);

/// Draws the numbers, flags, certain cells and odds, with rows and columns counted from 1, and the
/// colour bar. Returns the key to what it drew.
[[nodiscard]] std::vector<KeyEntry> draw_board(Figure& figure, const GridPanel& panel,
                                               const mines::Position& position,
                                               const mines::Analysis& analysis);

/// The board with its best move; or, if the analysis has a next move, with only what that shows.
/// A screenshot takes the place of the drawn board.
[[nodiscard]] Figure mines_figure(const std::string& title, const mines::Position& position,
                                  const mines::Analysis& analysis,
                                  const io::Screenshot* screenshot = nullptr);

}  // namespace gridsolve::plot
