#include "plot/parts/screenshot.hpp"

#include "plot/parts/axes.hpp"
#include "screenshots/samples.hpp"

namespace gridsolve::plot {

void draw_screenshot(Figure& figure, const GridPanel& panel, const io::Screenshot& screenshot) {
  constexpr double margin_in_cells = 5;
  const mines::CellPlaces& cells = screenshot.reading.places;
  const double across = panel.cell_width() / cells.width;
  const double down = panel.cell_height() / cells.height;
  const Box whole{panel.box.left - cells.left * across, panel.box.top - cells.top * down,
                  screenshot.columns * across, screenshot.rows * down};
  const Box shown = whole.within(panel.box.grown(margin_in_cells * panel.cell_width()));
  const screenshots::Box part{(shown.left - whole.left) / across, (shown.top - whole.top) / down,
                              shown.width / across, shown.height / down};

  Picture picture{static_cast<std::size_t>(shown.width * pixels_per_unit),
                  static_cast<std::size_t>(shown.height * pixels_per_unit),
                  {}};
  std::vector<screenshots::Colour> samples(picture.width * picture.height);
  sample(screenshot.picture(), part, static_cast<int>(picture.width), samples);
  const auto level = [](float value) { return static_cast<std::uint8_t>(value + 0.4F); };
  for (const screenshots::Colour colour : samples) {
    picture.pixels.push_back({level(colour.red), level(colour.green), level(colour.blue)});
  }
  figure.add(Image{shown, std::move(picture)});
  draw_axis(figure, {panel.box.left, shown.top, panel.box.width, shown.height}, Side::bottom,
            {panel.columns.span(1), "column", true, 22});
  draw_axis(figure, {shown.left, panel.box.top, shown.width, panel.box.height}, Side::left,
            {panel.rows.span(1), "row", true, 22});
}

}  // namespace gridsolve::plot
