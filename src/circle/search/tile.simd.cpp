#include <hwy/highway.h>

#include "circle/search/tile.hpp"
#include "distance/marks/lanes.hpp"

namespace gridsolve::circle::GRIDSOLVE_TARGET {
namespace {

using namespace distance::GRIDSOLVE_TARGET;

using Floats = hn::RebindToFloat<Words>;
constexpr int lanes = word_lanes;
constexpr std::uint64_t lane_bits = (std::uint64_t{1} << lanes) - 1;

alignas(64) constexpr std::uint32_t no_marks[band_gap + tile_columns + band_gap] = {};

/// A band's words from `column` on. Bands outside the lattice have no marks.
HWY_INLINE const std::uint32_t* band_words(const MarksView& marks, int band, int column) {
  return band < 0 || band >= marks.bands ? no_marks + band_gap
                                         : marks.words + band * marks.stride + column;
}

HWY_INLINE std::uint64_t nonzero_lanes(hn::Vec<Words> words) {
  std::uint64_t bits = 0;
  hn::StoreMaskBits(Words(), hn::Ne(words, hn::Zero(Words())),
                    reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

/// Clears the bits of `struck(column)` in each vector of the tile. Returns whether a site died.
/// The test for a vector with no living site is hard to predict, so it is made only where `struck`
/// is `costly` or the vectors are short.
template <bool costly, class Struck>
HWY_INLINE bool strike(Tile& tile, const Struck& struck) {
  const Words d;
  const std::uint64_t before = tile.alive_columns;
  std::uint64_t after = 0;
  auto died = hn::Zero(d);
  for (int column = 0; column < tile_columns; column += lanes) {
    if ((costly || lanes < 16) && ((before >> column) & lane_bits) == 0) continue;
    const auto bits = struck(column);
    const auto old = hn::Load(d, tile.alive + column);
    const auto alive = hn::AndNot(bits, old);
    died = hn::OrAnd(died, bits, old);
    hn::Store(alive, d, tile.alive + column);
    after |= nonzero_lanes(alive) << column;
  }
  tile.alive_columns = after;
  return nonzero_lanes(died) != 0;
}

HWY_INLINE hn::Vec<Integers> lane_columns(int first) {
  return hn::Add(hn::Iota(Integers(), 0), hn::Set(Integers(), first));
}

HWY_INLINE hn::Mask<Words> inside_lattice(const MarksView& marks, int first) {
  return hn::Lt(hn::BitCast(Words(), lane_columns(first)), hn::Set(Words(), marks.columns));
}

/// The bits of a band's rows from `row` on, which may lie outside it.
HWY_INLINE hn::Vec<Words> rows_from(hn::Vec<Integers> row) {
  const Integers d;
  const auto last = hn::Set(d, band_rows - 1);
  const auto shift = hn::BitCast(Words(), hn::Min(hn::Max(row, hn::Zero(d)), last));
  const auto bits = hn::Shl(hn::Set(Words(), UINT32_MAX), shift);
  return hn::IfThenZeroElse(hn::RebindMask(Words(), hn::Gt(row, last)), bits);
}

HWY_INLINE hn::Vec<Words> rows_from(hn::Vec<Floats> row) {
  const Floats d;
  const auto near = hn::Min(hn::Max(row, hn::Zero(d)), hn::Set(d, band_rows));
  return rows_from(hn::ConvertTo(Integers(), hn::Ceil(near)));
}

/// For a vector of columns, the rows of a band that lie within `reach` of a mark in their column.
HWY_INLINE hn::Vec<Words> rows_near_marks(const MarksView& marks, int top, int column, int reach) {
  const Integers d;
  auto rows = hn::LoadU(Words(), band_words(marks, top / band_rows, column));
  if (reach >= band_rows - 1) {
    rows = hn::VecFromMask(Words(), hn::Ne(rows, hn::Zero(Words())));
  } else {
    for (int done = 0; done < reach;) {
      const int step = HWY_MIN(done + 1, reach - done);
      rows = hn::Or3(rows, hn::ShiftLeftSame(rows, step), hn::ShiftRightSame(rows, step));
      done += step;
    }
  }
  if (top > 0) {
    const auto end = hn::Add(mark_above(d, marks, top - 1, column), hn::Set(d, reach + 1 - top));
    rows = hn::Or(rows, hn::Not(rows_from(end)));
  }
  if (top + band_rows < marks.rows) {
    const auto first =
        hn::Sub(mark_below(d, marks, top + band_rows, column), hn::Set(d, reach + top));
    rows = hn::Or(rows, rows_from(first));
  }
  return hn::IfThenElseZero(inside_lattice(marks, column), rows);
}

/// For a vector of a band's columns, the rows with a mark within some reach to the left or right.
struct ColumnUnion {
  const std::uint32_t* words;
  hn::Vec<Words> rows;

  HWY_INLINE void widen(int reach) {
    rows = hn::Or3(rows, hn::LoadU(Words(), words - reach), hn::LoadU(Words(), words + reach));
  }
};

/// A band's worth of rows, from row `first` of one band, which is not 0, on into the next.
HWY_INLINE hn::Vec<Words> rows_across(const ColumnUnion& upper, const ColumnUnion& lower,
                                      int first) {
  return hn::Or(hn::ShiftRightSame(upper.rows, first),
                hn::ShiftLeftSame(lower.rows, band_rows - first));
}

}  // namespace

void load_tile(const MarksView& marks, std::uint32_t rows, int width, Tile& tile) {
  const Words d;
  const std::uint32_t* words = band_words(marks, tile.top / band_rows, tile.left);
  std::uint64_t columns = 0;
  for (int column = 0; column < tile_columns; column += lanes) {
    const auto inside = hn::RebindMask(d, hn::Lt(lane_columns(column), hn::Set(Integers(), width)));
    const auto alive =
        hn::IfThenElseZero(inside, hn::AndNot(hn::LoadU(d, words + column), hn::Set(d, rows)));
    hn::Store(alive, d, tile.alive + column);
    columns |= nonzero_lanes(alive) << column;
  }
  tile.alive_columns = columns;
}

std::uint32_t alive_rows(const Tile& tile) {
  std::uint32_t rows = 0;
  for (const std::uint32_t word : tile.alive) rows |= word;
  return rows;
}

// Takes the disc's rows from its top to its middle. A row of half width w at distance d strikes the
// sites that lie d above or below any mark within w columns. The half width only grows, so the
// union of those columns is kept from one row to the next, for this band and its four neighbours.
void strike_near_marks(const MarksView& marks, const SmallDisc& disc, Tile& tile) {
  const Words d;
  const auto words_of = [&](int bands_down) {
    return band_words(marks, tile.top / band_rows + bands_down, tile.left);
  };
  const std::uint32_t* words[] = {words_of(-2), words_of(-1), words_of(0), words_of(1),
                                  words_of(2)};
  strike<true>(tile, [&](int column) {
    const auto start = [&](int index) {
      return ColumnUnion{words[index] + column, hn::LoadU(d, words[index] + column)};
    };
    ColumnUnion top = start(0);
    ColumnUnion upper = start(1);
    ColumnUnion own = start(2);
    ColumnUnion lower = start(3);
    ColumnUnion bottom = start(4);
    auto struck = hn::Zero(d);
    int reach = 0;
    const auto widen_for = [&](int distance, auto&... unions) {
      while (reach < disc.half_widths[distance]) {
        ++reach;
        (unions.widen(reach), ...);
      }
    };
    int distance = disc.half_height;
    for (; distance > band_rows; --distance) {
      widen_for(distance, top, upper, own, lower, bottom);
      struck = hn::Or3(struck, rows_across(top, upper, tallest_erosion + 1 - distance),
                       rows_across(lower, bottom, distance - band_rows));
    }
    if (distance == band_rows) {
      widen_for(distance--, upper, own, lower);
      struck = hn::Or3(struck, upper.rows, lower.rows);
    }
    for (; distance > 0; --distance) {
      widen_for(distance, upper, own, lower);
      struck = hn::Or3(struck, rows_across(upper, own, band_rows - distance),
                       rows_across(own, lower, distance));
    }
    widen_for(0, own);
    return hn::Or(struck, own.rows);
  });
}

void strike_rectangle(const MarksView& view, Site corner, Tile& tile) {
  const Words d;
  const MarksView marks = view;
  HWY_ALIGN std::uint32_t unions[tile_columns + 2 * widest_rectangle + 2 * lanes];
  const int span = 2 * corner.column + 1;
  int index = 0;
  for (; index < tile_columns + span - 1; index += lanes) {
    const int column = tile.left - corner.column + index;
    const bool outside = column + lanes <= 0 || column >= marks.columns;
    hn::Store(outside ? hn::Zero(d) : rows_near_marks(marks, tile.top, column, corner.row), d,
              unions + index);
  }
  hn::Store(hn::Zero(d), d, unions + index);
  // Each round makes every entry the union of four times as many columns.
  int covered = 1;
  const auto union_at = [&](int first, int columns) {
    const auto load = [&](int part) {
      return hn::LoadU(d, unions + first + HWY_MIN(part * covered, columns - covered));
    };
    return hn::Or(hn::Or3(load(0), load(1), load(2)), load(3));
  };
  for (; 4 * covered < span; covered *= 4) {
    for (index = 0; index < tile_columns + span - 4 * covered; index += lanes) {
      hn::Store(union_at(index, 4 * covered), d, unions + index);
    }
  }
  strike<false>(tile, [&](int column) { return union_at(column, span); });
}

bool strike_inside(const Spacing& spacing, const WideDisc& disc, Tile& tile) {
  // Both are well above what floats lose here, so no site outside the disc is ever struck.
  constexpr double relative_safety = 1 - 2e-6;
  constexpr double absolute_safety = 1e-4;
  const Floats d;
  const auto margin = hn::Set(d, static_cast<float>(disc.margin + absolute_safety));
  const auto x = hn::Set(d, static_cast<float>(disc.x));
  const auto y = hn::Set(d, static_cast<float>(disc.y));
  const auto squared =
      hn::Set(d, static_cast<float>(disc.squared * relative_safety / spacing.y_weight));
  const auto aspect = hn::Set(d, static_cast<float>(spacing.x_weight / spacing.y_weight));
  return strike<false>(tile, [&](int column) {
    const auto dx = hn::Add(hn::Abs(hn::Sub(hn::ConvertTo(d, lane_columns(column)), x)), margin);
    const auto rest = hn::Sub(squared, hn::Mul(aspect, hn::Mul(dx, dx)));
    const auto half_height = hn::Sub(hn::Sqrt(hn::ZeroIfNegative(rest)), margin);
    return hn::AndNot(rows_from(hn::Add(y, half_height)), rows_from(hn::Sub(y, half_height)));
  });
}

bool strike_matching(const MarksView& marks, const Site* offsets, int count, int split,
                     std::uint32_t left_rows, std::uint32_t right_rows, Tile& tile) {
  const Words d;
  const Integers integers;
  constexpr int vectors = tile_columns / lanes;
  hn::Vec<Words> matches[vectors];
  for (int vector = 0; vector < vectors; ++vector) {
    const auto left = hn::Lt(lane_columns(vector * lanes), hn::Set(integers, split));
    matches[vector] =
        hn::IfThenElse(hn::RebindMask(d, left), hn::Set(d, left_rows), hn::Set(d, right_rows));
  }
  for (int index = 0; index < count; ++index) {
    const int row = tile.top + offsets[index].row;
    const int first = tile.left + offsets[index].column;
    if (first + tile_columns <= 0 || first >= marks.columns) return false;
    const bool all_inside = first >= 0 && first + tile_columns <= marks.columns;
    const int shift = row & (band_rows - 1);
    const int band = (row - shift) / band_rows;
    const std::uint32_t* upper = band_words(marks, band, first);
    const std::uint32_t* lower = band_words(marks, band + 1, first);
    for (int vector = 0; vector < vectors; ++vector) {
      const int column = vector * lanes;
      // In two steps, since a shift by all 32 bits has no portable meaning.
      const auto lower_part =
          hn::ShiftLeftSame(hn::ShiftLeft<1>(hn::LoadU(d, lower + column)), band_rows - 1 - shift);
      const auto marked =
          hn::Or(hn::ShiftRightSame(hn::LoadU(d, upper + column), shift), lower_part);
      matches[vector] = hn::And(matches[vector], marked);
      if (all_inside) continue;
      matches[vector] = hn::IfThenElseZero(inside_lattice(marks, first + column), matches[vector]);
    }
  }
  return strike<false>(tile, [&](int column) { return matches[column / lanes]; });
}

}  // namespace gridsolve::circle::GRIDSOLVE_TARGET
