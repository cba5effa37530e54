#include "plot/parts/marks.hpp"

#include <cmath>
#include <numbers>

#include "plot/text.hpp"

namespace gridsolve::plot {

void draw_check_mark(Figure& figure, const Box& cell, Colour colour) {
  figure.add(Line{
      {cell.at(0.29, 0.52), cell.at(0.44, 0.68), cell.at(0.72, 0.33)}, colour, 0.09 * cell.width});
}

void draw_cross(Figure& figure, const Box& cell, Colour colour) {
  figure.add(Line{{cell.at(0.2, 0.2), cell.at(0.8, 0.8)}, colour, 0.14 * cell.width});
  figure.add(Line{{cell.at(0.8, 0.2), cell.at(0.2, 0.8)}, colour, 0.14 * cell.width});
}

void draw_mine(Figure& figure, const Box& cell, Colour colour) {
  figure.add(Ellipse{cell.grown(-0.285 * cell.width), {.fill = colour}});
  for (int spike = 0; spike < 4; ++spike) {
    const double x = 0.3 * std::cos(spike * std::numbers::pi / 4);
    const double y = 0.3 * std::sin(spike * std::numbers::pi / 4);
    figure.add(
        Line{{cell.at(0.5 - x, 0.5 - y), cell.at(0.5 + x, 0.5 + y)}, colour, 0.05 * cell.width});
  }
}

void draw_flag(Figure& figure, const Box& cell, Colour pole, Colour pennant) {
  const double thickness = 0.07 * cell.width;
  figure.add(Polygon{{cell.at(0.38, 0.16), cell.at(0.8, 0.36), cell.at(0.38, 0.56)}, pennant});
  figure.add(Line{{cell.at(0.36, 0.18), cell.at(0.36, 0.8)}, pole, thickness});
  figure.add(Line{{cell.at(0.24, 0.8), cell.at(0.56, 0.8)}, pole, thickness});
}

void draw_emphasis(Figure& figure, const Box& cell) {
  const Box box = cell.grown(std::max(0.0, (12 - cell.width) / 2));
  const double thickness = std::clamp(box.width / 9, 2.0, 3.5);
  figure.add(Rectangle{box, {.outline = paper, .thickness = thickness + 2}, 1});
  figure.add(Rectangle{box, {.outline = orange, .thickness = thickness}, 1});
}

void draw_outline(Figure& figure, const GridPanel& panel, std::vector<Cell> cells, Colour colour) {
  constexpr double inset = 0.06;
  std::sort(cells.begin(), cells.end());
  const double thickness = std::clamp(panel.cell_width() / 14, 1.0, 2.5);
  for (const Cell cell : cells) {
    const auto has = [&](int down, int right) {
      return std::binary_search(cells.begin(), cells.end(),
                                Cell{cell.row + down, cell.column + right});
    };
    for (const auto& [down, right] : {std::pair{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
      if (has(down, right)) continue;
      // An edge stops short at an outer corner, and runs on to meet the next at an inner one.
      Line edge{{}, colour, thickness};
      for (const int way : {-1, 1}) {
        const int along_down = way * right;
        const int along_right = way * down;
        const double reach = !has(along_down, along_right)                 ? 0.5 - inset
                             : has(along_down + down, along_right + right) ? 0.5 + inset
                                                                           : 0.5;
        edge.points.push_back(panel.place(cell.column + right * (0.5 - inset) + along_right * reach,
                                          cell.row + down * (0.5 - inset) + along_down * reach));
      }
      figure.add(std::move(edge));
    }
  }
}

Box tag_box(const std::string& text, Point centre, double size) {
  return Box::around(centre, text_width(text, size) / 2 + 0.25 * size, 0.6 * size);
}

void draw_tag(Figure& figure, const std::string& text, Point centre, double size, Colour plate) {
  figure.add(Rectangle{tag_box(text, centre, size), {.fill = plate, .opacity = 0.9}, 0.3 * size});
  figure.add(Text{text, centre, Align::middle, size, legible_on(plate)});
}

}  // namespace gridsolve::plot
