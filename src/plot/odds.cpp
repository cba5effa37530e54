#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>

#include "plot/frame.hpp"
#include "plot/numerals.hpp"
#include "plot/plot.hpp"

namespace gridsolve::plot {
namespace {

constexpr Colour hidden_colour{222, 225, 232};
constexpr Colour risky_colour{246, 140, 60};
constexpr Colour open_colour{250, 251, 253};
/// Below this many pixels a cell shows its colour alone.
constexpr int least_lettered_side = 14;

enum class Certainty : std::uint8_t { none, safe, mine };

/// A point of a cell, in shares of its side.
Point within(Box cell, double x, double y) {
  return {cell.left + x * cell.width, cell.top + y * cell.height};
}

/// Rounding never shows a certainty that is none.
std::string percentage(double probability) {
  if (probability < 0.005) return "<1";
  return probability >= 0.995 ? ">99" : std::to_string(std::lround(100 * probability));
}

void draw_number(Canvas& canvas, Box cell, int number) {
  canvas.fill(cell, open_colour);
  if (number == 0 || cell.width < least_lettered_side / 2) return;
  draw_numerals(canvas, std::to_string(number), within(cell, 0.5, 0.5),
                {.height = 0.48 * cell.height, .colour = ink, .weight = 0.19});
}

void draw_safe(Canvas& canvas, Box cell) {
  canvas.fill(cell, blue);
  if (cell.width < least_lettered_side) return;
  canvas.polyline({within(cell, 0.3, 0.52), within(cell, 0.45, 0.67), within(cell, 0.72, 0.35)},
                  0.08 * cell.width, paper);
}

void draw_mine(Canvas& canvas, Box cell) {
  canvas.fill(cell, ink);
  if (cell.width < least_lettered_side) return;
  canvas.fill_ellipse({within(cell, 0.5, 0.5), 0.18 * cell.width, 0.18 * cell.width}, paper);
  for (int spike = 0; spike < 4; ++spike) {
    const double x = 0.27 * std::cos(spike * std::numbers::pi / 4);
    const double y = 0.27 * std::sin(spike * std::numbers::pi / 4);
    canvas.line(within(cell, 0.5 - x, 0.5 - y), within(cell, 0.5 + x, 0.5 + y), 0.06 * cell.width,
                paper);
  }
}

void draw_uncertain(Canvas& canvas, Box cell, double probability) {
  canvas.fill(cell, mix(hidden_colour, risky_colour, std::clamp(probability, 0.0, 1.0)));
  if (cell.width < least_lettered_side) return;
  const bool roomy = cell.width >= 2 * least_lettered_side;
  draw_numerals(
      canvas, percentage(probability) + (roomy ? "%" : ""), within(cell, 0.5, 0.5),
      {.height = (roomy ? 0.27 : 0.38) * cell.height, .colour = mix(ink, faint_ink, 0.4)});
}

void draw_flag(Canvas& canvas, Box cell) {
  const int side = std::max(1, cell.width / 3);
  for (int row = 0; row < side; ++row)
    canvas.fill({cell.left, cell.top + row, side - row, 1}, orange);
}

void draw_coordinates(Canvas& canvas, const mines::Position& position, Point origin, int side) {
  const int step = side >= 26 ? 1 : side >= 8 ? 5 : 50;
  for (int column = step; column <= position.columns; column += step) {
    draw_numerals(canvas, std::to_string(column), {origin.x + (column - 0.5) * side, origin.y - 14},
                  {});
  }
  for (int row = step; row <= position.rows; row += step) {
    draw_numerals(canvas, std::to_string(row), {origin.x - 9, origin.y + (row - 0.5) * side},
                  {.align = Align::right});
  }
}

}  // namespace

Picture odds_on_position(const mines::Position& position, const MineOdds& odds) {
  const int side = std::clamp(2000 / std::max(position.rows, position.columns), 3, 44);
  const int gap = side > 5 ? 1 : 0;
  const Box board{row_number_width(position.rows), column_number_height,
                  position.columns * side + gap, position.rows * side + gap};
  Canvas canvas(board.right() + margin, board.bottom() + margin);
  canvas.fill(board, mix(paper, faint_ink, 0.45));
  draw_coordinates(canvas, position, within(board, 0, 0), side);

  const auto index_of = [&](Cell cell) { return cell.row * position.columns + cell.column; };
  const auto box_of = [&](Cell cell) {
    return Box{board.left + static_cast<int>(cell.column) * side + gap,
               board.top + static_cast<int>(cell.row) * side + gap, side - gap, side - gap};
  };
  std::vector<Certainty> certainty(position.tiles.size(), Certainty::none);
  for (const Cell cell : odds.safe) certainty[index_of(cell)] = Certainty::safe;
  for (const Cell cell : odds.mines) certainty[index_of(cell)] = Certainty::mine;

  for (Cell cell; cell.row < position.rows; ++cell.row) {
    for (cell.column = 0; cell.column < position.columns; ++cell.column) {
      const mines::Tile tile = position.at(cell);
      if (is_open(tile)) {
        draw_number(canvas, box_of(cell), number_of(tile));
      } else if (certainty[index_of(cell)] == Certainty::safe) {
        draw_safe(canvas, box_of(cell));
      } else if (certainty[index_of(cell)] == Certainty::mine) {
        draw_mine(canvas, box_of(cell));
      } else {
        draw_uncertain(canvas, box_of(cell), odds.probability[index_of(cell)]);
      }
      if (tile == mines::Tile::flagged) draw_flag(canvas, box_of(cell));
    }
  }
  if (odds.best_move) {
    const Box cell = box_of(*odds.best_move);
    canvas.outline({cell.left - 3, cell.top - 3, cell.width + 6, cell.height + 6}, 5, paper);
    canvas.outline({cell.left - 2, cell.top - 2, cell.width + 4, cell.height + 4}, 3,
                   mix(blue, ink, 0.4));
  }
  return std::move(canvas).finish();
}

}  // namespace gridsolve::plot
