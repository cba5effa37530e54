#include "plot/figure.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "gridsolve/error.hpp"
#include "io/format.hpp"
#include "io/output_file.hpp"
#include "io/text/quote.hpp"
#include "plot/output/font.hpp"
#include "plot/output/painter.hpp"
#include "plot/output/png.hpp"
#include "plot/output/svg.hpp"
#include "plot/text.hpp"

namespace gridsolve::plot {
namespace {

Box around_points(const std::vector<Point>& points) {
  Box box = Box::around(points.at(0), 0, 0);
  for (const Point point : points) box = box.joined(Box::around(point, 0, 0));
  return box;
}

struct Extent {
  Box operator()(const Rectangle& shape) const { return shape.box; }
  Box operator()(const Ellipse& shape) const { return shape.box; }
  Box operator()(const Image& shape) const { return shape.box; }
  Box operator()(const Polygon& shape) const { return around_points(shape.corners); }
  Box operator()(const Line& shape) const { return around_points(shape.points); }
  Box operator()(const Text& text) const {
    const double length = text_width(text.content, text.size);
    const double before = length * share_before_anchor(text.align);
    const double height = line_height * text.size;
    const auto [x, y] = text.anchor;
    return text.upright ? Box{x - height / 2, y + before - length, height, length}
                        : Box{x - before, y - height / 2, length, height};
  }
};

}  // namespace

Box extent(const Shape& shape) {
  return std::visit(Extent{}, shape);
}

void Figure::add(Shape shape, std::optional<Box> clip) {
  const Box box = clip ? extent(shape).within(*clip) : extent(shape);
  if (box.width < 0 || box.height < 0) return;
  if (Text* const text = std::get_if<Text>(&shape)) {
    if (text->content.empty()) return;
    text->content = showable(text->content);
    text_boxes_.push_back(box);
  }
  bounds_ = items_.empty() ? box : bounds_.joined(box);
  items_.push_back({std::move(shape), clip});
}

void Figure::add_clear_of_text(Text text, Point step) {
  while (has_text_in(extent(text).grown(2))) {
    text.anchor = {text.anchor.x + step.x, text.anchor.y + step.y};
  }
  add(std::move(text));
}

bool Figure::has_text_in(const Box& box) const {
  return std::any_of(text_boxes_.begin(), text_boxes_.end(),
                     [&](const Box& taken) { return taken.overlaps(box); });
}

Box Figure::page() const {
  const Box box = bounds_.grown(10);
  return Box::between({std::floor(box.left), std::floor(box.top)},
                      {std::ceil(box.right()), std::ceil(box.bottom())});
}

void check_figure_path(const std::string& path) {
  if (io::has_extension(path, ".png") || io::has_extension(path, ".svg")) return;
  throw Error(fmt::format("{} does not end in .png or .svg", io::quote(path)));
}

void save(const Figure& figure, const std::string& path) {
  check_figure_path(path);
  io::OutputFile file(path);
  file.write(io::has_extension(path, ".svg") ? svg_text(figure) : png_bytes(paint(figure)));
  file.commit();
}

}  // namespace gridsolve::plot
