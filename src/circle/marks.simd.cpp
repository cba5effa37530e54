#include <hwy/highway.h>

#include <cmath>
#include <cstring>

#include "circle/marks_kernels.hpp"
#include "circle/marks_lanes.hpp"

namespace gridsolve::circle::GRIDSOLVE_TARGET {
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

template <class D, class V>
HWY_INLINE hn::Vec<D> to_real(D d, V integers) {
  if constexpr (sizeof(hn::TFromD<D>) == sizeof(std::int32_t)) {
    return hn::ConvertTo(d, integers);
  } else {
    return hn::PromoteTo(d, integers);
  }
}

/// Takes each column's nearest mark, going outwards until columns are farther than the best mark.
template <class Real, bool squares>
Nearest nearest_as(const MarksView marks, const Metric& metric, const Probe& probe) {
  const hn::CappedTag<Real, lanes> d;
  const hn::Rebind<std::int32_t, decltype(d)> integers;
  constexpr int width = static_cast<int>(hn::MaxLanes(d));
  const Site site = probe.site;
  const auto infinite = hn::Set(d, static_cast<Real>(INFINITY));
  const auto x_weight = hn::Set(d, static_cast<Real>(metric.x_weight));
  const auto y_weight = hn::Set(d, static_cast<Real>(metric.y_weight));
  const auto gap = [&](auto offset, double within) {
    if constexpr (!squares) return hn::Abs(offset);
    const auto ahead = hn::Sub(offset, hn::Set(d, static_cast<Real>(within)));
    return hn::ZeroIfNegative(hn::Max(ahead, hn::Sub(hn::Set(d, -1), ahead)));
  };
  auto best = infinite;
  auto best_x = hn::Zero(d);
  auto best_y = hn::Zero(d);
  const auto scan = [&](int first, bool wins_ties) __attribute__((always_inline)) {
    const auto row = hn::Set(integers, site.row);
    const auto up = to_real(d, hn::Sub(mark_above(integers, marks, site.row, first), row));
    const auto down = to_real(d, hn::Sub(mark_below(integers, marks, site.row, first), row));
    const auto y = hn::IfThenElse(hn::Lt(gap(down, probe.down), gap(up, probe.down)), down, up);
    const auto x =
        to_real(d, hn::Add(hn::Iota(integers, 0), hn::Set(integers, first - site.column)));
    const auto dx = gap(x, probe.right);
    const auto dy = gap(y, probe.down);
    const auto real =
        hn::And(hn::Lt(hn::Abs(y), hn::Set(d, no_mark_distance)),
                hn::Lt(x, hn::Set(d, static_cast<Real>(marks.columns - site.column))));
    const auto squared = hn::IfThenElse(
        real, hn::Add(hn::Mul(x_weight, hn::Mul(dx, dx)), hn::Mul(y_weight, hn::Mul(dy, dy))),
        infinite);
    const auto better = wins_ties ? hn::Le(squared, best) : hn::Lt(squared, best);
    best = hn::Min(squared, best);
    best_x = hn::IfThenElse(better, x, best_x);
    best_y = hn::IfThenElse(better, y, best_y);
  };
  const auto within_reach = [&](int columns) {
    const auto dx = hn::Set(d, static_cast<Real>(columns - (squares ? 1 : 0)));
    return hn::AllFalse(d, hn::Lt(best, hn::Mul(x_weight, hn::Mul(dx, dx))));
  };
  int left = site.column & -width;
  int right = left;
  for (bool more = true; more;) {
    if (marks.leaps != nullptr) {
      if (left % block_columns == 0) left = marks.leaps[left / block_columns].left;
      if (right % block_columns == 0) right = marks.leaps[right / block_columns].right;
    }
    more = right < marks.columns && (right <= site.column || within_reach(right - site.column));
    if (more) {
      scan(right, false);
      right += width;
    }
    if (left > 0 && within_reach(site.column - left + 1)) {
      left -= width;
      scan(left, true);
      more = true;
    }
  }
  const auto least = hn::MinOfLanes(d, best);
  const auto x = hn::MinOfLanes(d, hn::IfThenElse(hn::Eq(best, least), best_x, infinite));
  if (hn::GetLane(least) == static_cast<Real>(INFINITY)) return {INFINITY, site};
  const auto winner = hn::And(hn::Eq(best, least), hn::Eq(best_x, x));
  const auto y = hn::MinOfLanes(d, hn::IfThenElse(winner, best_y, infinite));
  return {hn::GetLane(least),
          {site.column + static_cast<int>(hn::GetLane(x)),
           site.row + static_cast<int>(hn::GetLane(y))}};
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

void fill_tables(const MarksView& marks, int begin, int end) {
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

Nearest nearest_mark(const MarksView& marks, const Metric& metric, const Probe& probe) {
  if (probe.squares) return nearest_as<double, true>(marks, metric, probe);
  if (metric.whole) {
    // Floats hold whole numbers exactly up to here, and a vector has twice as many of them.
    constexpr double exact_floats = 1 << 24;
    const Nearest nearest = nearest_as<float, false>(marks, metric, probe);
    if (nearest.squared < exact_floats) return nearest;
  }
  return nearest_as<double, false>(marks, metric, probe);
}

void column_distances(const MarksView& view, int row, bool restart, std::int32_t* above,
                      std::int32_t* below, std::int32_t* distances) {
  const Integers d;
  const MarksView marks = view;
  const auto here = hn::Set(d, row);
  for (int column = 0; column < marks.columns; column += lanes) {
    auto upper = restart ? mark_above(d, marks, row, column) : hn::LoadU(d, above + column);
    auto lower = restart ? upper : hn::LoadU(d, below + column);
    const auto passed = hn::Lt(lower, here);
    if (restart || !hn::AllFalse(d, passed)) {
      upper = hn::IfThenElse(passed, lower, upper);
      // Inside an obstacle the next mark is the row itself.
      const auto own =
          hn::ShiftLeftSame(load_words(d, marks, row / band_rows, column), ~row & (band_rows - 1));
      lower = hn::AllTrue(d, hn::Lt(own, hn::Zero(d))) ? here : mark_below(d, marks, row, column);
      hn::StoreU(upper, d, above + column);
      hn::StoreU(lower, d, below + column);
    }
    hn::StoreU(hn::Min(hn::Sub(here, upper), hn::Sub(lower, here)), d, distances + column);
  }
}

}  // namespace gridsolve::circle::GRIDSOLVE_TARGET
