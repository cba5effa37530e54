#pragma once

#include <functional>

#include "plot/figure.hpp"
#include "plot/parts/panel.hpp"

namespace gridsolve::plot {

/// The cells that one pixel of a grid's picture shows: one, unless the grid has more cells than
/// its panel has pixels.
struct Block {
  CellRange rows;
  CellRange columns;
  /// The pixel's number, in reading order.
  std::size_t index = 0;

  [[nodiscard]] Cell middle() const {
    return {static_cast<std::int64_t>(rows.middle()), static_cast<std::int64_t>(columns.middle())};
  }
};

/// The size of the picture that shows a panel's grid. It has no pixels yet.
[[nodiscard]] Picture picture_for(const GridPanel& panel);

/// Visits a panel's blocks in reading order. Together they hold each of its cells once.
void for_each_block(const GridPanel& panel, const std::function<void(const Block&)>& visit);

/// Embeds a grid as one picture, so a figure's size does not grow with the grid's.
void draw_cells(Figure& figure, const GridPanel& panel,
                const std::function<Colour(const Block&)>& colour_of);

/// Thin lines between all rows and columns.
void draw_cell_borders(Figure& figure, const GridPanel& panel, Colour colour);

/// The one size in which each cell's text fits it, or 0 if that would be too small to read.
[[nodiscard]] double size_of_cell_texts(const GridPanel& panel,
                                        const std::function<std::string(Cell)>& text_of);

/// The colour of a block of which a share is obstacles. One such cell can decide an answer, so it
/// stays visible however many cells share its pixel.
[[nodiscard]] Colour with_obstacles(Colour ground, Colour obstacle, double share);

}  // namespace gridsolve::plot
