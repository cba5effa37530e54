#include "circle/lattice/nearest_mark.hpp"

#include <cmath>

#include "distance/marks/lanes.hpp"

namespace gridsolve::circle::GRIDSOLVE_TARGET {
namespace {

using namespace distance::GRIDSOLVE_TARGET;
using distance::block_columns, distance::no_mark_distance;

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
Nearest nearest_as(const MarksView marks, const Spacing& spacing, const Probe& probe) {
  const hn::CappedTag<Real, word_lanes> d;
  const hn::Rebind<std::int32_t, decltype(d)> integers;
  constexpr int width = static_cast<int>(hn::MaxLanes(d));
  const Site site = probe.site;
  const auto infinite = hn::Set(d, static_cast<Real>(INFINITY));
  const auto x_weight = hn::Set(d, static_cast<Real>(spacing.x_weight));
  const auto y_weight = hn::Set(d, static_cast<Real>(spacing.y_weight));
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

Nearest nearest_mark(const MarksView& marks, const Spacing& spacing, const Probe& probe) {
  if (probe.squares) return nearest_as<double, true>(marks, spacing, probe);
  if (spacing.whole) {
    // Floats hold whole numbers exactly up to here, and a vector has twice as many of them.
    constexpr double exact_floats = 1 << 24;
    const Nearest nearest = nearest_as<float, false>(marks, spacing, probe);
    if (nearest.squared < exact_floats) return nearest;
  }
  return nearest_as<double, false>(marks, spacing, probe);
}

}  // namespace gridsolve::circle::GRIDSOLVE_TARGET
