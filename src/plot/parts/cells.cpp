#include "plot/parts/cells.hpp"

#include <cmath>
#include <utility>

#include "plot/text.hpp"

namespace gridsolve::plot {

Picture picture_for(const GridPanel& panel) {
  const auto pixels = [](double length, CellRange cells) {
    return std::clamp<std::size_t>(std::lround(length * pixels_per_unit), 1, cells.size());
  };
  return {pixels(panel.box.width, panel.columns), pixels(panel.box.height, panel.rows), {}};
}

void for_each_block(const GridPanel& panel, const std::function<void(const Block&)>& visit) {
  const Picture size = picture_for(panel);
  std::vector<CellRange> columns(size.width);
  for (std::size_t x = 0; x < size.width; ++x) columns[x] = panel.columns.part(x, size.width);
  for (std::size_t y = 0; y < size.height; ++y) {
    const CellRange rows = panel.rows.part(y, size.height);
    for (std::size_t x = 0; x < size.width; ++x) visit({rows, columns[x], y * size.width + x});
  }
}

void draw_cells(Figure& figure, const GridPanel& panel,
                const std::function<Colour(const Block&)>& colour_of) {
  Picture picture = picture_for(panel);
  picture.pixels.resize(picture.width * picture.height);
  for_each_block(panel,
                 [&](const Block& block) { picture.pixels[block.index] = colour_of(block); });
  figure.add(Image{panel.box, std::move(picture)});
}

void draw_cell_borders(Figure& figure, const GridPanel& panel, Colour colour) {
  const Box& box = panel.box;
  for (std::size_t row = 1; row < panel.rows.size(); ++row) {
    const double y = box.top + row * panel.cell_height();
    figure.add(Line{{{box.left, y}, {box.right(), y}}, colour}, box);
  }
  for (std::size_t column = 1; column < panel.columns.size(); ++column) {
    const double x = box.left + column * panel.cell_width();
    figure.add(Line{{{x, box.top}, {x, box.bottom()}}, colour}, box);
  }
}

double size_of_cell_texts(const GridPanel& panel, const std::function<std::string(Cell)>& text_of) {
  constexpr double least_size = 6.5;
  const double room = 0.78 * panel.cell_width();
  double size = std::min({15.0, 0.5 * panel.cell_height(), room});
  if (size < least_size) return 0;
  for_each_block(panel, [&](const Block& block) {
    const double width = text_width(text_of(block.middle()), 1);
    if (width * size > room) size = room / width;
  });
  return size < least_size ? 0 : size;
}

Colour with_obstacles(Colour ground, Colour obstacle, double share) {
  constexpr double least_shade = 0.35;
  // A few steps are enough to see, and keep the picture's file small.
  constexpr double steps = 8;
  if (share <= 0) return ground;
  return mix(ground, obstacle, least_shade + (1 - least_shade) * std::round(share * steps) / steps);
}

}  // namespace gridsolve::plot
