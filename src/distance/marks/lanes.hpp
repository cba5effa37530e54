#pragma once

// For *.simd.cpp files only: the nearest marks of a vector of columns.

#include <hwy/highway.h>

#include <cstdint>

#include "distance/marks/view.hpp"

namespace gridsolve::distance::GRIDSOLVE_TARGET {

namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::CappedTag<std::uint32_t, 16>;
using Integers = hn::RebindToSigned<Words>;
inline constexpr int word_lanes = static_cast<int>(hn::MaxLanes(Words()));

/// The index of the highest bit, read from a float's exponent. Two adjacent bits could round up.
template <class D>
HWY_INLINE hn::Vec<D> exponent_of(D d, hn::Vec<D> bits) {
  constexpr int mantissa_bits = 23;
  constexpr int bias = 127;
  const auto magnitude = hn::Abs(hn::ConvertTo(hn::RebindToFloat<D>(), bits));
  return hn::Sub(hn::ShiftRight<mantissa_bits>(hn::BitCast(d, magnitude)), hn::Set(d, bias));
}

template <class D>
HWY_INLINE hn::Vec<D> load_words(D d, const MarksView& marks, int band, int column) {
  return hn::BitCast(
      d, hn::LoadU(hn::RebindToUnsigned<D>(), marks.words + band * marks.stride + column));
}

/// For a vector of columns, the last marked row up to `row`.
template <class D>
HWY_INLINE hn::Vec<D> mark_above(D d, const MarksView& marks, int row, int column) {
  const int band = row >> 5;
  const int group = band >> 2;
  const auto own_rows = static_cast<std::int32_t>(UINT32_MAX >> (~row & (band_rows - 1)));
  auto word = hn::And(load_words(d, marks, band, column), hn::Set(d, own_rows));
  auto top = hn::Set(d, band * band_rows);
  for (int other = band - 1; other >= group * group_bands; --other) {
    const auto empty = hn::Eq(word, hn::Zero(d));
    word = hn::IfThenElse(empty, load_words(d, marks, other, column), word);
    top = hn::IfThenElse(empty, hn::Set(d, other * band_rows), top);
  }
  const auto outside = group == 0 ? hn::Set(d, no_mark_above)
                                  : hn::LoadU(d, marks.above + (group - 1) * marks.stride + column);
  const auto bit = hn::IfThenElse(hn::Lt(word, hn::Zero(d)), hn::Set(d, band_rows - 1),
                                  exponent_of(d, hn::AndNot(hn::ShiftRight<1>(word), word)));
  return hn::IfThenElse(hn::Eq(word, hn::Zero(d)), outside, hn::Add(top, bit));
}

/// For a vector of columns, the first marked row from `row` on.
template <class D>
HWY_INLINE hn::Vec<D> mark_below(D d, const MarksView& marks, int row, int column) {
  const int band = row >> 5;
  const int group = band >> 2;
  const int end = HWY_MIN((group + 1) * group_bands, marks.bands);
  const auto own_rows = static_cast<std::int32_t>(UINT32_MAX << (row & (band_rows - 1)));
  auto word = hn::And(load_words(d, marks, band, column), hn::Set(d, own_rows));
  auto top = hn::Set(d, band * band_rows);
  for (int other = band + 1; other < end; ++other) {
    const auto empty = hn::Eq(word, hn::Zero(d));
    word = hn::IfThenElse(empty, load_words(d, marks, other, column), word);
    top = hn::IfThenElse(empty, hn::Set(d, other * band_rows), top);
  }
  const auto outside = end == marks.bands
                           ? hn::Set(d, no_mark_below)
                           : hn::LoadU(d, marks.below + group * marks.stride + column);
  const auto bit = exponent_of(d, hn::And(word, hn::Neg(word)));
  return hn::IfThenElse(hn::Eq(word, hn::Zero(d)), outside, hn::Add(top, bit));
}

static_assert(band_rows == 1 << 5 && group_bands == 1 << 2);

}  // namespace gridsolve::distance::GRIDSOLVE_TARGET
