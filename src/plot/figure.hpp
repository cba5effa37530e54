#pragma once

#include <optional>
#include <string>
#include <vector>

#include "plot/shapes.hpp"

namespace gridsolve::plot {

/// The room that a shape takes. A text's is measured in the font.
[[nodiscard]] Box extent(const Shape& shape);

/// Shapes and text, from the back to the front. A figure has no size of its own: the page grows
/// around whatever is added, at negative places too, so nothing can leave it.
class Figure {
 public:
  struct Item {
    Shape shape;
    /// Only the part in here is seen.
    std::optional<Box> clip;
  };

  /// Text may hold any bytes: what cannot be shown becomes U+FFFD.
  void add(Shape shape, std::optional<Box> clip = {});
  /// Adds a text, after moving it by `step` until it touches no other.
  void add_clear_of_text(Text text, Point step);
  [[nodiscard]] bool has_text_in(const Box& box) const;

  [[nodiscard]] const std::vector<Item>& items() const { return items_; }
  /// Around all that has been added, so that the next part can go beside it.
  [[nodiscard]] Box bounds() const { return bounds_; }
  /// The bounds with a margin, in whole units.
  [[nodiscard]] Box page() const;

 private:
  std::vector<Item> items_;
  std::vector<Box> text_boxes_;
  Box bounds_;
};

/// Throws `Error` unless `path` ends in .png or .svg, in any letter case.
void check_figure_path(const std::string& path);

/// Writes a PNG or an SVG, by the ending of `path`, whole or not at all. Throws `Error`.
void save(const Figure& figure, const std::string& path);

}  // namespace gridsolve::plot
