#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "screenshots/samples.hpp"

namespace gridsolve::screenshots {

inline constexpr int look_side = 8;

/// Which of a look's samples to compare: a bit for each, row after row.
enum class Part : std::uint64_t {
  whole = ~std::uint64_t{0},
  /// What a glyph leaves free.
  rim = 0xff818181818181ff,
  without_top_and_bottom = 0x00ffffffffffff00,
  without_sides = 0x7e7e7e7e7e7e7e7e,
};

/// A coarse picture of a cell, or of a part of one.
struct Look {
  Look(const RgbView& picture, const Box& box);

  std::array<Colour, look_side * look_side> samples;
  /// Its commonest colour.
  Colour face;
};

/// The root of the mean squared difference of the samples.
[[nodiscard]] float distance(const Look& a, const Look& b, Part part);

/// Whether two cells could be drawn from one tile, allowing for noise, a slight shift, and a colour
/// that changes slowly over the board.
[[nodiscard]] bool are_alike(const Look& a, const Look& b, Part part);

/// How plainly `box` is set off from both its neighbours in a row, or in a column: by a line, a
/// gap, a bevel or a change of colour. A window's frame has no such seams. The unit is that of
/// colours.
[[nodiscard]] float seam_strength(const RgbView& picture, const Box& box, bool in_row);

/// Examples of how one kind of cell looks, without near copies.
class Examples {
 public:
  explicit Examples(Part part) : part_(part) {}

  /// `look` must outlive the examples.
  void add(const Look& look);
  [[nodiscard]] bool empty() const { return looks_.empty(); }
  /// The distance to the nearest example, or infinity.
  [[nodiscard]] float distance_to(const Look& look) const;
  [[nodiscard]] bool has_one_like(const Look& look) const;

 private:
  Part part_;
  std::vector<const Look*> looks_;
};

}  // namespace gridsolve::screenshots
