#include <limits>
#include <type_traits>

#include "core/elements.hpp"
#include "route/kernels.hpp"
#include "route/lanes.hpp"

namespace gridsolve::route::GRIDSOLVE_TARGET {
namespace {

template <class T>
HWY_INLINE double convert(T value, double limit) {
  const auto converted = static_cast<double>(value);
  if constexpr (std::is_floating_point_v<T>) return converted;
  return __builtin_fabs(converted) <= limit ? converted : std::numeric_limits<double>::quiet_NaN();
}

template <class T>
void convert_values(const T* values, std::ptrdiff_t stride, std::ptrdiff_t count, double limit,
                    double* HWY_RESTRICT out) {
  if (stride == sizeof(T)) {
    // The compiler vectorises this loop for each type.
    for (std::ptrdiff_t i = 0; i < count; ++i) out[i] = convert(values[i], limit);
    return;
  }
  const auto* bytes = reinterpret_cast<const char*>(values);
  for (std::ptrdiff_t i = 0; i < count; ++i) {
    out[i] = convert(*reinterpret_cast<const T*>(bytes + i * stride), limit);
  }
}

template <Metric metric>
HWY_INLINE Doubles term(Doubles a, Doubles b) {
  if constexpr (metric == Metric::cosine) return a * b;
  const Doubles difference = a - b;
  return metric == Metric::cityblock ? magnitude(difference) : difference * difference;
}

template <Metric metric>
HWY_INLINE Doubles cost_of_terms(Doubles sum, const PairedSeries& series, std::ptrdiff_t row,
                                 std::ptrdiff_t column) {
  if constexpr (metric == Metric::euclidean) return square_root(sum);
  if constexpr (metric == Metric::cosine) {
    const Doubles lengths = splat(series.down_lengths[row]) * load(series.across_lengths + column);
    // Rounding can carry a cosine just past 1.
    return splat(1) - greater(lesser(sum / lengths, splat(1)), splat(-1));
  }
  return sum;
}

/// Features are summed in order, a lane per cell, so a cost is the same on every instruction set.
template <Metric metric>
void costs_of_row(const PairedSeries series, std::ptrdiff_t row, std::ptrdiff_t column,
                  std::ptrdiff_t count, double* out) {
  constexpr int chains = 4;  // Independent sums, which hide the latency of adding.
  static_assert(chains * lanes <= series_padding);
  const double* sample = series.down + row * series.features;
  for (std::ptrdiff_t done = 0; done < count; done += chains * lanes) {
    const double* across = series.across + column + done;
    std::array<Doubles, chains> sums;
    for (int k = 0; k < chains; ++k)
      sums[k] = term<metric>(splat(sample[0]), load(across + k * lanes));
    for (std::ptrdiff_t feature = 1; feature < series.features; ++feature) {
      across += series.across_stride;
      for (int k = 0; k < chains; ++k) {
        sums[k] = sums[k] + term<metric>(splat(sample[feature]), load(across + k * lanes));
      }
    }
    for (int k = 0; k < chains; ++k) {
      const std::ptrdiff_t at = done + k * lanes;
      store(cost_of_terms<metric>(sums[k], series, row, column + at), out + at);
    }
  }
}

}  // namespace

void convert_row(const GridView& grid, std::int64_t row, Range columns, double limit, double* out) {
  visit_element_type(grid.type, [&](auto zero) {
    convert_values(&element_at<decltype(zero)>(grid, row, columns.begin), grid.column_stride,
                   columns.size(), limit, out);
  });
}

void pair_costs(const PairedSeries& series, std::int64_t row, Range columns, double* out) {
  switch (series.metric) {
    case Metric::euclidean:
      return costs_of_row<Metric::euclidean>(series, row, columns.begin, columns.size(), out);
    case Metric::sqeuclidean:
      return costs_of_row<Metric::sqeuclidean>(series, row, columns.begin, columns.size(), out);
    case Metric::cityblock:
      return costs_of_row<Metric::cityblock>(series, row, columns.begin, columns.size(), out);
    case Metric::cosine:
      return costs_of_row<Metric::cosine>(series, row, columns.begin, columns.size(), out);
  }
}

}  // namespace gridsolve::route::GRIDSOLVE_TARGET
