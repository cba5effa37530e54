#include <hwy/highway.h>

#include <cstring>

#include "distance/marks/kernels.hpp"
#include "distance/marks/lanes.hpp"

namespace gridsolve::distance::GRIDSOLVE_TARGET {
namespace {

constexpr int lanes = word_lanes;

/// The steps of a 32 x 32 bit transpose, done for a square in each lane.
template <int size>
HWY_INLINE void swap_quarters(std::uint32_t* squares) {
  const Words d;
  const auto low_halves = hn::Set(d, UINT32_MAX / ((1U << size) + 1));
  for (int first = 0; first < band_rows; first += 2 * size) {
    for (int row = first; row < first + size; ++row) {
      const auto upper = hn::Load(d, squares + row * lanes);
      const auto lower = hn::Load(d, squares + (row + size) * lanes);
      const auto changes = hn::And(hn::Xor(hn::ShiftRight<size>(upper), lower), low_halves);
      hn::Store(hn::Xor(upper, hn::ShiftLeft<size>(changes)), d, squares + row * lanes);
      hn::Store(hn::Xor(lower, changes), d, squares + (row + size) * lanes);
    }
  }
  if constexpr (size > 1) swap_quarters<size / 2>(squares);
}

/// Writes the squares of four neighbouring lanes one after the other.
HWY_INLINE void separate_four_squares(const std::uint32_t* squares, std::uint32_t* words) {
  const hn::Full128<std::uint32_t> d;
  for (int row = 0; row < band_rows; row += 4) {
    const auto load = [&](int offset) { return hn::Load(d, squares + (row + offset) * lanes); };
    const auto low_even = hn::InterleaveLower(d, load(0), load(2));
    const auto low_odd = hn::InterleaveLower(d, load(1), load(3));
    const auto high_even = hn::InterleaveUpper(d, load(0), load(2));
    const auto high_odd = hn::InterleaveUpper(d, load(1), load(3));
    hn::StoreU(hn::InterleaveLower(d, low_even, low_odd), d, words + row);
    hn::StoreU(hn::InterleaveUpper(d, low_even, low_odd), d, words + band_rows + row);
    hn::StoreU(hn::InterleaveLower(d, high_even, high_odd), d, words + 2 * band_rows + row);
    hn::StoreU(hn::InterleaveUpper(d, high_even, high_odd), d, words + 3 * band_rows + row);
  }
}

}  // namespace

void turn_band(const std::uint64_t* free_rows, std::size_t stride, int rows, int columns,
               std::uint32_t* words) {
  constexpr int four_squares = 4 * band_rows;
  const Words d;
  const hn::Repartition<std::uint64_t, Words> wide;
  HWY_ALIGN std::uint32_t squares[band_rows * lanes];
  for (int first = 0; first < columns; first += band_rows * lanes) {
    for (int row = 0; row < band_rows; ++row) {
      const auto marks =
          row < rows
              ? hn::Not(hn::BitCast(d, hn::LoadU(wide, free_rows + row * stride + first / 64)))
              : hn::Zero(d);
      hn::Store(marks, d, squares + row * lanes);
    }
    swap_quarters<band_rows / 2>(squares);
    for (int lane = 0, column = first; lane < lanes && column < columns;
         lane += 4, column += four_squares) {
      if (column + four_squares <= columns) {
        separate_four_squares(squares + lane, words + column);
      } else {
        std::uint32_t last[four_squares];
        separate_four_squares(squares + lane, last);
        std::memcpy(words + column, last, (columns - column) * sizeof(*words));
      }
    }
  }
}

void find_marks_beyond_groups(const MarksView& marks, int begin, int end) {
  const Integers d;
  const int boundaries = (marks.bands - 1) / group_bands;
  for (int upper = 0, lower = boundaries - 1; lower >= 0; ++upper, --lower) {
    for (int column = begin; column < end; column += lanes) {
      const auto inside = hn::FirstN(d, HWY_MIN(lanes, end - column));
      hn::BlendedStore(mark_above(d, marks, (upper + 1) * group_rows - 1, column), inside, d,
                       marks.above + upper * marks.stride + column);
      hn::BlendedStore(mark_below(d, marks, (lower + 1) * group_rows, column), inside, d,
                       marks.below + lower * marks.stride + column);
    }
  }
}

void column_distances(const MarksView& view, int row, int gap, bool restart, std::int32_t* above,
                      std::int32_t* below, std::int32_t* distances) {
  const Integers d;
  const MarksView marks = view;
  const auto here = hn::Set(d, row);
  const int next_row = row + gap;
  const auto next = hn::Set(d, next_row);
  for (int column = 0; column < marks.columns; column += lanes) {
    auto upper = restart ? mark_above(d, marks, row, column) : hn::LoadU(d, above + column);
    auto lower = restart ? upper : hn::LoadU(d, below + column);
    const auto passed = hn::Lt(lower, next);
    if (restart || !hn::AllFalse(d, passed)) {
      upper = hn::IfThenElse(passed, lower, upper);
      // Inside an obstacle the next mark is the row itself.
      const auto own = hn::ShiftLeftSame(load_words(d, marks, next_row / band_rows, column),
                                         ~next_row & (band_rows - 1));
      lower =
          hn::AllTrue(d, hn::Lt(own, hn::Zero(d))) ? next : mark_below(d, marks, next_row, column);
      hn::StoreU(upper, d, above + column);
      hn::StoreU(lower, d, below + column);
    }
    hn::StoreU(hn::Min(hn::Sub(next, upper), hn::Sub(lower, here)), d, distances + column);
  }
}

}  // namespace gridsolve::distance::GRIDSOLVE_TARGET
