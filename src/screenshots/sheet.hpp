#pragma once

#include <map>
#include <utility>

#include "screenshots/glyphs.hpp"
#include "screenshots/lattice.hpp"
#include "screenshots/looks.hpp"

namespace gridsolve::screenshots {

/// What one cell shows, taken by itself.
struct Sight {
  Look look;
  Ink ink;
  GlyphChances glyph;
};

/// A picture with a lattice laid over it. A cell is looked at when it is first asked for.
class Sheet {
 public:
  Sheet(const RgbView& seen, Lattice laid) : picture(seen), lattice(std::move(laid)) {}

  const Sight& operator[](Cell cell) {
    if (const auto known = sights_.find(cell); known != sights_.end()) return known->second;
    const double x = lattice.across.digit_of(cell.column);
    const double y = lattice.down.digit_of(cell.row);
    const Ink ink = ink_of(picture, x, y, lattice.digit_height);
    Sight sight{Look(picture, lattice.box_of(cell)), ink, recognise(ink)};
    // Some skins dim a number, but none dims a flag. What is faint and no digit is a tile's sheen.
    constexpr float faintest_flag = 70;
    if (sight.glyph.of(Glyph::blank) < 0.99F && !is_digit(sight.glyph.likeliest())) {
      sight.glyph = recognise(ink_of(picture, x, y, lattice.digit_height, faintest_flag));
    }
    return sights_.emplace(cell, sight).first->second;
  }

  const RgbView picture;
  const Lattice lattice;

 private:
  std::map<Cell, Sight> sights_;
};

}  // namespace gridsolve::screenshots
