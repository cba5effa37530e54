#include <hwy/highway.h>

#include <cmath>
#include <cstring>
#include <type_traits>

#include "circle/marks_view.hpp"
#include "circle/row_kernels.hpp"

namespace gridsolve::circle::GRIDSOLVE_TARGET {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <class T>
using Tag = hn::CappedTag<T, 16>;
template <class T>
constexpr int lanes = static_cast<int>(hn::MaxLanes(Tag<T>()));
template <class T>
constexpr bool is_narrow = std::is_same_v<T, std::int32_t>;

template <class T>
HWY_INLINE hn::Vec<Tag<T>> splat(T value) {
  return hn::Set(Tag<T>(), value);
}

template <class T>
HWY_INLINE hn::Vec<Tag<T>> unreachable() {
  if constexpr (is_narrow<T>) {
    return splat<T>(narrow_limit);
  } else {
    return splat<T>(INFINITY);
  }
}

template <class T>
HWY_INLINE hn::Vec<Tag<T>> columns_from(int first) {
  return hn::Add(hn::Iota(Tag<T>(), 0), splat<T>(first));
}

/// Measures along a row. Whole steps go into the positions, which saves a multiplication; others
/// wait until after the square, so that equal offsets round alike.
template <class T>
class Ruler {
 public:
  explicit Ruler(const Metric& metric)
      : step_(is_narrow<T> ? static_cast<T>(metric.x_step) : 1),
        weight_(static_cast<T>(metric.x_weight)) {}

  [[nodiscard]] auto length(int columns) const { return splat<T>(columns * step_); }
  [[nodiscard]] auto lengths_from(int first) const {
    return hn::Mul(columns_from<T>(first), splat(step_));
  }
  [[nodiscard]] auto squared(hn::Vec<Tag<T>> length) const {
    if constexpr (is_narrow<T>) {
      return hn::Mul(length, length);
    } else {
      return hn::Mul(splat(weight_), hn::Mul(length, length));
    }
  }

 private:
  T step_;
  T weight_;
};

template <class T>
void find_costs(const RowView row, const Metric& metric) {
  const Tag<T> d;
  const hn::Rebind<std::int32_t, Tag<T>> integers;
  const auto weight = splat(static_cast<T>(metric.y_weight));
  for (int column = 0; column < row.columns; column += lanes<T>) {
    hn::Vec<Tag<T>> height;
    if constexpr (is_narrow<T>) {
      height = hn::LoadU(integers, row.heights + column);
    } else {
      height = hn::PromoteTo(d, hn::LoadU(integers, row.heights + column));
    }
    const auto cost = hn::IfThenElse(hn::Lt(height, splat<T>(no_mark_distance)),
                                     hn::Mul(weight, hn::Mul(height, height)), unreachable<T>());
    hn::StoreU(cost, d, static_cast<T*>(row.costs) + column);
  }
}

/// Among the columns from `first` to `last`, the leftmost whose mark is nearest to site `x`.
template <class T>
HWY_INLINE int nearest_column(const T* costs, const Ruler<T>& ruler, int x, int first, int last) {
  const Tag<T> d;
  auto offsets = ruler.lengths_from(first - x);
  auto columns = columns_from<T>(first);
  auto best = unreachable<T>();
  auto best_columns = columns;
  for (int column = first; column <= last; column += lanes<T>) {
    const auto squared = hn::Add(hn::LoadU(d, costs + column), ruler.squared(offsets));
    const auto better = hn::And(hn::Lt(squared, best), hn::Lt(columns, splat<T>(last + 1)));
    best = hn::IfThenElse(better, squared, best);
    best_columns = hn::IfThenElse(better, columns, best_columns);
    offsets = hn::Add(offsets, ruler.length(lanes<T>));
    columns = hn::Add(columns, splat<T>(lanes<T>));
  }
  const auto winners = hn::Eq(best, hn::MinOfLanes(d, best));
  return static_cast<int>(
      hn::GetLane(hn::MinOfLanes(d, hn::IfThenElse(winners, best_columns, splat<T>(last)))));
}

// The nearest mark's column never moves left as the site moves right. So each anchor is sought
// between two that are known, and each round of halving reads the row once at most.
template <class T>
void find_anchors(const RowView row, const Metric& metric, int chunks) {
  const Ruler<T> ruler(metric);
  const double columns_per_row = metric.y_step / metric.x_step;
  const auto find = [&](int chunk, int first, int last) __attribute__((always_inline)) {
    const int x = HWY_MIN(chunk * chunk_columns, row.columns - 1);
    // No column beats the site's own from farther away than that one's mark.
    const double own =
        row.heights[x] < no_mark_distance ? row.heights[x] * columns_per_row + 1 : INFINITY;
    const int reach = own < row.columns ? static_cast<int>(own) : row.columns;
    first = HWY_MIN(HWY_MAX(first, x - reach), last);
    last = HWY_MAX(HWY_MIN(last, x + reach), first);
    row.anchors[chunk] =
        first == last ? first : nearest_column(static_cast<T*>(row.costs), ruler, x, first, last);
  };
  row.anchors[0] = 0;
  row.anchors[chunks] = row.columns - 1;
  int stride = 1;
  while (2 * stride < chunks) stride *= 2;
  for (; stride > 0; stride /= 2) {
    for (int chunk = stride; chunk < chunks; chunk += 2 * stride) {
      find(chunk, row.anchors[chunk - stride], row.anchors[HWY_MIN(chunk + stride, chunks)]);
    }
  }
}

template <class T>
void transform_as(const RowView row, const Metric& metric) {
  constexpr int vectors = chunk_columns / lanes<T>;
  const Tag<T> d;
  const Ruler<T> ruler(metric);
  const T* costs = static_cast<T*>(row.costs);
  const int chunks = (row.columns + chunk_columns - 1) / chunk_columns;
  find_costs<T>(row, metric);
  find_anchors<T>(row, metric, chunks);
  for (int chunk = 0; chunk < chunks; ++chunk) {
    const int left = chunk * chunk_columns;
    const int first = row.anchors[chunk];
    hn::Vec<Tag<T>> best[vectors];
    hn::Vec<Tag<T>> offsets[vectors];
    auto highest = hn::Zero(d);
    for (int vector = 0; vector < vectors; ++vector) {
      best[vector] = hn::LoadU(d, costs + left + vector * lanes<T>);
      offsets[vector] = ruler.lengths_from(left + vector * lanes<T> - first);
      highest = hn::Max(highest, best[vector]);
    }
    const int last = hn::AllTrue(d, hn::Eq(highest, hn::Zero(d))) ? -1 : row.anchors[chunk + 1];
    for (int column = first; column <= last; ++column) {
      for (int vector = 0; vector < vectors; ++vector) {
        best[vector] =
            hn::Min(best[vector], hn::Add(splat(costs[column]), ruler.squared(offsets[vector])));
        offsets[vector] = hn::Sub(offsets[vector], ruler.length(1));
      }
    }
    for (int vector = 0; vector < vectors; ++vector) {
      hn::StoreU(best[vector], d, static_cast<T*>(row.squared) + left + vector * lanes<T>);
    }
  }
}

template <class T>
void confine_as(const RowView row, const Metric& metric, RunRange runs, bool marked_ends) {
  const Tag<T> d;
  const Ruler<T> ruler(metric);
  // Runs are written in rising order, each over the zeros that the one before left past its end.
  T* confined = static_cast<T*>(row.costs);
  T* squared = static_cast<T*>(row.squared);
  std::memset(confined, 0, row.columns * sizeof(T));
  for (const Run* run = runs.first; run != runs.last; ++run) {
    const bool marked_left = marked_ends || run->begin > 0;
    const bool marked_right = marked_ends || run->end < row.columns;
    for (int column = run->begin; column < run->end; column += lanes<T>) {
      auto room = hn::LoadU(d, squared + column);
      if (marked_left)
        room = hn::Min(room, ruler.squared(ruler.lengths_from(column - run->begin + 1)));
      if (marked_right) room = hn::Min(room, ruler.squared(ruler.lengths_from(column - run->end)));
      const auto inside = hn::Lt(columns_from<T>(column), splat<T>(run->end));
      hn::StoreU(hn::IfThenElseZero(inside, room), d, confined + column);
    }
  }
  std::memcpy(squared, confined, row.columns * sizeof(T));
}

template <class T>
RunPeak peak_as(const T* squared, int begin, int end) {
  const Tag<T> d;
  auto best = hn::Zero(d);
  auto columns = columns_from<T>(begin);
  auto best_columns = columns;
  for (int column = begin; column < end; column += lanes<T>) {
    const auto room = hn::LoadU(d, squared + column);
    const auto better = hn::And(hn::Gt(room, best), hn::Lt(columns, splat<T>(end)));
    best = hn::IfThenElse(better, room, best);
    best_columns = hn::IfThenElse(better, columns, best_columns);
    columns = hn::Add(columns, splat<T>(lanes<T>));
  }
  const auto most = hn::MaxOfLanes(d, best);
  const auto first =
      hn::MinOfLanes(d, hn::IfThenElse(hn::Eq(best, most), best_columns, splat<T>(end)));
  return {static_cast<double>(hn::GetLane(most)), static_cast<int>(hn::GetLane(first))};
}

/// Stores `count` values, of which `vector_at(index)` gives a whole vector at a time.
template <class D, class VectorAt>
HWY_INLINE void store_all(D d, int count, hn::TFromD<D>* values, const VectorAt& vector_at) {
  constexpr int width = static_cast<int>(hn::MaxLanes(d));
  int index = 0;
  for (; index + width <= count; index += width) hn::StoreU(vector_at(index), d, values + index);
  hn::TFromD<D> last[width];
  hn::StoreU(vector_at(index), d, last);
  std::memcpy(values + index, last, (count - index) * sizeof(*values));
}

HWY_INLINE hn::Vec<Tag<double>> radii_at(const RowView& row, double unit, int column) {
  const Tag<double> d;
  const hn::Rebind<std::int32_t, Tag<double>> integers;
  const auto squared =
      row.narrow
          ? hn::PromoteTo(d, hn::LoadU(integers, static_cast<std::int32_t*>(row.squared) + column))
          : hn::LoadU(d, static_cast<double*>(row.squared) + column);
  return hn::Mul(hn::Sqrt(squared), splat(unit));
}

template <class T>
void find_changes_as(const void* data, int count, std::uint64_t* changes) {
  const hn::CappedTag<T, 64> d;
  const hn::Repartition<std::uint8_t, decltype(d)> as_bytes;
  const auto* bytes = static_cast<const std::uint8_t*>(data);
  const auto load = [&](int index) {
    return hn::BitCast(d, hn::LoadU(as_bytes, bytes + sizeof(T) * index));
  };
  const auto changes_from = [&](int first) {
    std::uint64_t word = 0;
    for (int index = 0; index < 64; index += static_cast<int>(hn::Lanes(d))) {
      std::uint64_t bits = 0;
      hn::StoreMaskBits(d, hn::Ne(load(first + index), load(first + index - 1)),
                        reinterpret_cast<std::uint8_t*>(&bits));
      word |= bits << index;
    }
    return word;
  };
  if (count <= 64) {
    changes[0] = 0;
    for (int index = 1; index < count; ++index) {
      const bool differs =
          std::memcmp(bytes + sizeof(T) * index, bytes + sizeof(T) * (index - 1), sizeof(T)) != 0;
      changes[0] |= std::uint64_t{differs} << index;
    }
    return;
  }
  // The first and last words overlap their neighbours, so that no vector leaves the row.
  changes[0] = changes_from(1) << 1;
  for (int first = 64; first < count; first += 64) {
    const int start = HWY_MIN(first, count - 64);
    changes[first / 64] = changes_from(start) >> (first - start);
  }
}

}  // namespace

void find_changes(const void* values, std::size_t size, int count, std::uint64_t* changes) {
  switch (size) {
    case sizeof(std::uint8_t):
      return find_changes_as<std::uint8_t>(values, count, changes);
    case sizeof(std::uint16_t):
      return find_changes_as<std::uint16_t>(values, count, changes);
    case sizeof(std::uint32_t):
      return find_changes_as<std::uint32_t>(values, count, changes);
    default:
      return find_changes_as<std::uint64_t>(values, count, changes);
  }
}

void transform_row(const RowView& row, const Metric& metric) {
  if (row.narrow) return transform_as<std::int32_t>(row, metric);
  transform_as<double>(row, metric);
}

void confine_to_runs(const RowView& row, const Metric& metric, RunRange runs, bool marked_ends) {
  if (row.narrow) return confine_as<std::int32_t>(row, metric, runs, marked_ends);
  confine_as<double>(row, metric, runs, marked_ends);
}

RunPeak find_peak(const RowView& row, int begin, int end) {
  return row.narrow ? peak_as(static_cast<const std::int32_t*>(row.squared), begin, end)
                    : peak_as(static_cast<const double*>(row.squared), begin, end);
}

void write_doubles(const RowView& view, double unit, int first, int count, double* radii) {
  const RowView row = view;
  store_all(Tag<double>(), count, radii,
            [&](int index) { return radii_at(row, unit, first + index); });
}

void write_floats(const RowView& view, double unit, int first, int count, float* radii) {
  const RowView row = view;
  if (row.narrow && unit == 1) {
    const Tag<float> d;
    const std::int32_t* squared = static_cast<std::int32_t*>(row.squared) + first;
    return store_all(d, count, radii, [&](int index) {
      return hn::Sqrt(hn::ConvertTo(d, hn::LoadU(Tag<std::int32_t>(), squared + index)));
    });
  }
  const hn::Rebind<float, Tag<double>> d;
  store_all(d, count, radii,
            [&](int index) { return hn::DemoteTo(d, radii_at(row, unit, first + index)); });
}

}  // namespace gridsolve::circle::GRIDSOLVE_TARGET
