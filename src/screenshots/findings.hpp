#pragma once

#include <vector>

#include "screenshots/extent.hpp"

namespace gridsolve::screenshots {

/// What is known of a cell so far.
struct Finding {
  GlyphChances glyph;
  /// For a blank: whether it is an empty cell, and not a hidden one.
  bool is_empty = false;
  bool is_unsure = false;
  /// The same for cells that show the same glyph, and 0 for a blank.
  std::size_t shape = 0;

  [[nodiscard]] bool is(Glyph wanted) const { return !is_unsure && glyph.likeliest() == wanted; }
  [[nodiscard]] bool is_number() const { return !is_unsure && is_digit(glyph.likeliest()); }
  [[nodiscard]] int number() const { return static_cast<int>(glyph.likeliest()); }

  void settle_as(Glyph certain) {
    glyph = {};
    glyph.chances[static_cast<int>(certain)] = 1;
    is_unsure = false;
  }
};

/// One for each cell of the extent, in reading order.
using Findings = std::vector<Finding>;

/// Names the glyphs. Cells that look the same are named together, which outweighs noise in one.
[[nodiscard]] Findings name_glyphs(Sheet& sheet, const Area& area);

/// Tells the empty cells from the hidden ones.
void name_blanks(Sheet& sheet, const Extent& extent, Findings& findings);

/// A toolbar can hide that a cropped board goes on. If numbers that are beyond doubt conflict, and
/// cutting a side ends that, this cuts it and returns true.
[[nodiscard]] bool cut_another_side(Extent& extent, const Findings& findings);

/// Lets the rules of the game settle doubts. Findings that break the rules become unsure. If many
/// do, this is no board, and the result is false.
[[nodiscard]] bool settle_by_rules(const Extent& extent, Findings& findings);

/// Unsure cells are hidden.
[[nodiscard]] mines::Position position_of(const Area& area, const Findings& findings);

/// Whether the counter of a game could show this number.
[[nodiscard]] bool fits_counter(const Extent& extent, const Findings& findings, int mines_left);

}  // namespace gridsolve::screenshots
