#pragma once

#include <string>
#include <vector>

#include "plot/figure.hpp"
#include "plot/parts/panel.hpp"

// Marks fill the box of a cell. Those that take nothing else also serve as a key's swatches.

namespace gridsolve::plot {

void draw_check_mark(Figure& figure, const Box& cell, Colour colour);
void draw_cross(Figure& figure, const Box& cell, Colour colour);
void draw_mine(Figure& figure, const Box& cell, Colour colour);
/// A pennant on a pole.
void draw_flag(Figure& figure, const Box& cell, Colour pole, Colour pennant);

/// An orange frame that stands out on any ground, and is large enough to find on any grid.
void draw_emphasis(Figure& figure, const Box& cell);

/// A line around a group of cells, just inside its edge, so that touching groups stay apart.
void draw_outline(Figure& figure, const GridPanel& panel, std::vector<Cell> cells, Colour colour);

/// The room that `draw_tag` takes.
[[nodiscard]] Box tag_box(const std::string& text, Point centre, double size);
/// A short text on a plate, to be read on any ground.
void draw_tag(Figure& figure, const std::string& text, Point centre, double size,
              Colour plate = paper);

}  // namespace gridsolve::plot
