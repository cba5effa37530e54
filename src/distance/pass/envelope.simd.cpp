// A site's squared distance is the least, over the columns, of a parabola: the column's own squared
// height plus the squared way to it. The winning column never moves left as the site moves right,
// so a chunk of sites tries only the columns between its own anchor and the next chunk's.

#include <cmath>
#include <cstring>

#include "distance/marks/view.hpp"
#include "distance/pass/kernels.hpp"
#include "distance/pass/lanes.hpp"

namespace gridsolve::distance::GRIDSOLVE_TARGET {
namespace {

/// Parabolas in exact integers. With weight * x² taken out they are lines, which need no products.
struct NarrowParabolas {
  using T = std::int32_t;
  static constexpr int vectors = chunk_columns / lanes<T>;

  T* costs;
  T x_weight;
  T y_weight;

  void set(int column, const std::int32_t* heights) const {
    const auto height = hn::LoadU(Tag<T>(), heights + column);
    const auto own = hn::IfThenElse(hn::Lt(height, splat(no_mark_distance)),
                                    weighted_square(y_weight, height), splat(narrow_limit));
    hn::StoreU(hn::Add(own, weighted_square(x_weight, counting_from<T>(column))), Tag<T>(),
               costs + column);
  }

  /// Values at site `x` that order `columns`, which start at `first`, as their parabolas do.
  [[nodiscard]] Vector<T> at_site(int x, int first, Vector<T> columns) const {
    return hn::Sub(hn::LoadU(Tag<T>(), costs + first), hn::Mul(columns, splat(2 * x_weight * x)));
  }

  /// The lowest parabola at each site of a chunk. Going left, every line seen so far falls by the
  /// same amount against the next, as in Horner's rule.
  HWY_INLINE void lowest(int left, int first, int last, Vector<T>* best) const {
    Vector<T> falls[vectors];
    for (int vector = 0; vector < vectors; ++vector) {
      falls[vector] = hn::Mul(counting_from<T>(left + vector * lanes<T>), splat(2 * x_weight));
      best[vector] = splat(costs[last]);
    }
    for (int column = last - 1; column >= first; --column) {
      for (int vector = 0; vector < vectors; ++vector) {
        best[vector] = hn::Min(hn::Sub(best[vector], falls[vector]), splat(costs[column]));
      }
    }
    for (int vector = 0; vector < vectors; ++vector) {
      const auto offsets = counting_from<T>(left + vector * lanes<T> - first);
      best[vector] = hn::Add(hn::Sub(best[vector], splat(x_weight * first * first)),
                             weighted_square(x_weight, offsets));
    }
  }
};

/// Parabolas of any size and weight, rounded as `Spacing::squared` rounds.
struct WideParabolas {
  using T = double;
  static constexpr int vectors = chunk_columns / lanes<T>;

  T* costs;
  T x_weight;
  T y_weight;

  void set(int column, const std::int32_t* heights) const {
    const hn::Rebind<std::int32_t, Tag<T>> integers;
    const auto height = hn::PromoteTo(Tag<T>(), hn::LoadU(integers, heights + column));
    const auto own = hn::IfThenElse(hn::Lt(height, splat<T>(no_mark_distance)),
                                    weighted_square(y_weight, height), splat<T>(INFINITY));
    hn::StoreU(own, Tag<T>(), costs + column);
  }

  [[nodiscard]] Vector<T> at_site(int x, int first, Vector<T> columns) const {
    return hn::Add(hn::LoadU(Tag<T>(), costs + first),
                   weighted_square(x_weight, hn::Sub(columns, splat<T>(x))));
  }

  HWY_INLINE void lowest(int left, int first, int last, Vector<T>* best) const {
    Vector<T> sites[vectors];
    for (int vector = 0; vector < vectors; ++vector) {
      sites[vector] = counting_from<T>(left + vector * lanes<T>);
      best[vector] = splat<T>(INFINITY);
    }
    for (int column = first; column <= last; ++column) {
      for (int vector = 0; vector < vectors; ++vector) {
        const auto across = weighted_square(x_weight, hn::Sub(sites[vector], splat<T>(column)));
        best[vector] = hn::Min(best[vector], hn::Add(across, splat(costs[column])));
      }
    }
  }
};

/// Among the columns from `first` to `last`, the leftmost whose mark is nearest to site `x`.
template <class Parabolas, class T = typename Parabolas::T>
HWY_INLINE int nearest_column(const Parabolas& parabolas, int x, int first, int last) {
  const Tag<T> d;
  auto columns = counting_from<T>(first);
  auto best_columns = columns;
  const auto highest = splat(hwy::HighestValue<T>());
  auto best = highest;
  for (int column = first; column <= last; column += lanes<T>) {
    const auto values = hn::IfThenElse(hn::Lt(columns, splat<T>(last + 1)),
                                       parabolas.at_site(x, column, columns), highest);
    best_columns = hn::IfThenElse(hn::Lt(values, best), columns, best_columns);
    best = hn::Min(values, best);
    columns = hn::Add(columns, splat<T>(lanes<T>));
  }
  const auto winners = hn::Eq(best, hn::MinOfLanes(d, best));
  return static_cast<int>(
      hn::GetLane(hn::MinOfLanes(d, hn::IfThenElse(winners, best_columns, splat<T>(last)))));
}

/// Seeks each anchor between two that are known, so a round of halving reads the row once at most.
template <class Parabolas>
void find_anchors(const Parabolas parabolas, const RowView row, const Spacing& spacing,
                  int chunks) {
  const auto columns_per_row =
      static_cast<std::int64_t>(std::ceil(spacing.y_step / spacing.x_step));
  row.anchors[0] = 0;
  row.anchors[chunks] = row.columns - 1;
  int stride = 1;
  while (2 * stride < chunks) stride *= 2;
  for (; stride > 0; stride /= 2) {
    for (int chunk = stride; chunk < chunks; chunk += 2 * stride) {
      const int x = chunk * chunk_columns;
      // No column beats the site's own from farther away than that one's mark.
      const auto reach = static_cast<int>(HWY_MIN(row.heights[x] * columns_per_row, row.columns));
      const int upper = row.anchors[HWY_MIN(chunk + stride, chunks)];
      const int first = HWY_MIN(HWY_MAX(row.anchors[chunk - stride], x - reach), upper);
      const int last = HWY_MIN(upper, x + reach);
      row.anchors[chunk] = first >= last ? first : nearest_column(parabolas, x, first, last);
    }
  }
}

HWY_INLINE bool chunk_is_zero(const std::int32_t* values) {
  const Tag<std::int32_t> d;
  auto bits = hn::Zero(d);
  for (int index = 0; index < chunk_columns; index += lanes<std::int32_t>) {
    bits = hn::Or(bits, hn::LoadU(d, values + index));
  }
  return hn::AllTrue(d, hn::Eq(bits, hn::Zero(d)));
}

/// Writes the radii of a whole chunk of sites, from `column` on.
template <class Real>
HWY_INLINE void write_chunk(const RowView& row, double unit, int column, Real* radii) {
  const Tag<double> d;
  const std::int32_t* narrow = static_cast<std::int32_t*>(row.squared) + column;
  if (row.narrow && chunk_is_zero(narrow)) {
    for (int index = 0; index < chunk_columns; index += lanes<Real>) {
      hn::StoreU(splat<Real>(0), Tag<Real>(), radii + index);
    }
    return;
  }
  if constexpr (sizeof(Real) == sizeof(float)) {
    if (row.narrow && unit == 1) {
      for (int index = 0; index < chunk_columns; index += lanes<float>) {
        const auto squared =
            hn::ConvertTo(Tag<float>(), hn::LoadU(Tag<std::int32_t>(), narrow + index));
        hn::StoreU(hn::Sqrt(squared), Tag<float>(), radii + index);
      }
      return;
    }
  }
  for (int index = 0; index < chunk_columns; index += lanes<double>) {
    const auto squared =
        row.narrow
            ? hn::PromoteTo(d, hn::LoadU(hn::Rebind<std::int32_t, Tag<double>>(), narrow + index))
            : hn::LoadU(d, static_cast<double*>(row.squared) + column + index);
    const auto radius = hn::Mul(hn::Sqrt(squared), splat(unit));
    if constexpr (sizeof(Real) == sizeof(float)) {
      const hn::Rebind<float, Tag<double>> floats;
      hn::StoreU(hn::DemoteTo(floats, radius), floats, radii + index);
    } else {
      hn::StoreU(radius, d, radii + index);
    }
  }
}

template <class Real>
void write_from(const RowView row, const RadiiRow& out, int index, Real* radii) {
  for (; index + chunk_columns <= out.count; index += chunk_columns) {
    write_chunk(row, out.unit, out.first + index, radii + index);
  }
  Real last[chunk_columns];
  write_chunk(row, out.unit, out.first + index, last);
  std::memcpy(radii + index, last, (out.count - index) * sizeof(Real));
}

void write_from(const RowView& row, const RadiiRow& out, int index) {
  if (out.doubles != nullptr) write_from(row, out, index, out.doubles);
  if (out.floats != nullptr) write_from(row, out, index, out.floats);
}

template <class Parabolas, class T = typename Parabolas::T>
void transform_as(const RowView row, const Spacing& spacing, const RadiiRow out) {
  const Parabolas parabolas{static_cast<T*>(row.costs), static_cast<T>(spacing.x_weight),
                            static_cast<T>(spacing.y_weight)};
  const int chunks = (row.columns + chunk_columns - 1) / chunk_columns;
  for (int column = 0; column < row.columns; column += lanes<T>) parabolas.set(column, row.heights);
  find_anchors(parabolas, row, spacing, chunks);
  int written = 0;
  for (int chunk = 0; chunk < chunks; ++chunk) {
    const int left = chunk * chunk_columns;
    // Square roots use another part of the core, so those of earlier chunks come almost free here.
    if (written + 3 * chunk_columns <= left) {
      if (out.doubles != nullptr)
        write_chunk(row, out.unit, out.first + written, out.doubles + written);
      if (out.floats != nullptr)
        write_chunk(row, out.unit, out.first + written, out.floats + written);
      written += chunk_columns;
    }
    Vector<T> best[Parabolas::vectors];
    if (chunk_is_zero(row.heights + left)) {
      for (Vector<T>& vector : best) vector = splat<T>(0);
    } else {
      parabolas.lowest(left, row.anchors[chunk], row.anchors[chunk + 1], best);
    }
    for (int vector = 0; vector < Parabolas::vectors; ++vector) {
      hn::StoreU(best[vector], Tag<T>(), static_cast<T*>(row.squared) + left + vector * lanes<T>);
    }
  }
  write_from(row, out, written);
}

}  // namespace

void transform_row(const RowView& row, const Spacing& spacing, const RadiiRow& out) {
  if (row.narrow) return transform_as<NarrowParabolas>(row, spacing, out);
  transform_as<WideParabolas>(row, spacing, out);
}

void write_radii(const RowView& row, const RadiiRow& out) {
  write_from(row, out, 0);
}

}  // namespace gridsolve::distance::GRIDSOLVE_TARGET
