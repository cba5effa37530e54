#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "plot/figure.hpp"
#include "plot/output/painter.hpp"

namespace gridsolve::plot {

template <class Kind>
std::vector<Kind> shapes_of(const Figure& figure) {
  std::vector<Kind> shapes;
  for (const Figure::Item& item : figure.items()) {
    if (const Kind* const shape = std::get_if<Kind>(&item.shape)) shapes.push_back(*shape);
  }
  return shapes;
}

inline std::vector<std::string> words_of(const Figure& figure) {
  std::vector<std::string> words;
  for (const Text& text : shapes_of<Text>(figure)) words.push_back(text.content);
  return words;
}

/// Expects a page of a usual size, on which no two texts overlap.
inline void expect_tidy(const Figure& figure) {
  EXPECT_LT(figure.page().width, 1400);
  EXPECT_LT(figure.page().height, 1400);
  std::vector<Box> boxes;
  const std::vector<Text> texts = shapes_of<Text>(figure);
  for (const Text& text : texts) {
    const Box box = extent(text);
    for (std::size_t earlier = 0; earlier < boxes.size(); ++earlier) {
      ASSERT_FALSE(box.overlaps(boxes[earlier]))
          << text.content << " on " << texts[earlier].content;
    }
    boxes.push_back(box);
  }
}

/// A figure as pixels, looked up by the figure's own coordinates.
class Painted {
 public:
  explicit Painted(const Figure& figure) : page_(figure.page()), picture_(paint(figure)) {}

  [[nodiscard]] Colour at(Point point) const {
    const auto x = static_cast<std::size_t>((point.x - page_.left) * pixels_per_unit);
    const auto y = static_cast<std::size_t>((point.y - page_.top) * pixels_per_unit);
    return picture_.pixels.at(y * picture_.width + x);
  }

 private:
  Box page_;
  Picture picture_;
};

}  // namespace gridsolve::plot
