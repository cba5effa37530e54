#include <limits>
#include <type_traits>

#include "core/elements.hpp"
#include "route/kernels/kernels.hpp"
#include "route/kernels/lanes.hpp"
#include "route/kernels/metric_lanes.hpp"

namespace gridsolve::route::GRIDSOLVE_TARGET {
namespace {

template <class T>
void convert_part(const GridView& grid, std::ptrdiff_t row, const RowPart<double> part,
                  bool fetch_next_strip) {
  const T* values = &element_at<T>(grid, row, part.column);
  const auto* bytes = reinterpret_cast<const char*>(values);
  const std::ptrdiff_t stride = grid.column_stride;
  double* HWY_RESTRICT out = part.out;
  if (stride != sizeof(T)) {
    for (std::ptrdiff_t i = 0; i < part.count; ++i) {
      out[i] = static_cast<double>(*reinterpret_cast<const T*>(bytes + i * stride));
    }
    return;
  }
  if (fetch_next_strip && row + strip_rows < static_cast<std::ptrdiff_t>(grid.rows)) {
    const char* below = bytes + strip_rows * grid.row_stride;
    for (std::ptrdiff_t at = 0; at < part.count * stride; at += cache_line) prefetch(below + at);
  }
  // The compiler vectorises this loop for each type.
  for (std::ptrdiff_t i = 0; i < part.count; ++i) out[i] = static_cast<double>(values[i]);
}

template <class T>
std::int64_t find_unsound_as(const GridView& grid, std::int64_t row, Range columns, int sign) {
  constexpr std::int64_t run = std::int64_t{4} * lanes;
  std::int64_t column = columns.begin;
  for (; grid.column_stride == sizeof(T) && column + run <= columns.end; column += run) {
    const T* const values = &element_at<T>(grid, row, column);
    UNROLLED for (std::size_t at = 0; at < run * sizeof(T); at += cache_line) {
      prefetch(reinterpret_cast<const char*>(values) + grid.row_stride + at);
    }
    Doubles sum = splat(0);
    UNROLLED for (int k = 0; k < run; k += lanes) sum =
        add_signed(sum, load_widened(values + k), splat(sign));
    if (!is_sound(sum)) break;
  }
  while (column<columns.end&& static_cast<double>(element_at<T>(grid, row, column)) * sign> -
         infinity)
    ++column;
  return column;
}

void set_nan_above(double limit, const RowPart<double> part) {
  const Doubles nan = splat(std::numeric_limits<double>::quiet_NaN());
  for (std::ptrdiff_t i = 0; i < part.count; i += lanes) {
    const Doubles values = load(part.out + i);
    store(where_less(splat(limit), magnitude(values), nan, values), part.out + i);
  }
}

/// Features are summed in order, a lane per cell, so a cost is the same on every instruction set.
template <Metric metric, int chains>
HWY_INLINE void compute_costs(const PairedSeries& series, std::ptrdiff_t row, std::ptrdiff_t column,
                              double* out) {
  const double* sample = series.down + row * series.features;
  const double* across = series.across + column;
  std::array<Doubles, chains> sums;
  for (int k = 0; k < chains; ++k)
    sums[k] = feature_cost<metric>(splat(sample[0]), load(across + k * lanes), k);
  for (std::ptrdiff_t feature = 1; feature < series.features; ++feature) {
    across += series.across_stride;
    for (int k = 0; k < chains; ++k) {
      sums[k] = sums[k] + feature_cost<metric>(splat(sample[feature]), load(across + k * lanes), k);
    }
  }
  for (int k = 0; k < chains; ++k) {
    const Doubles lengths =
        metric == Metric::cosine
            ? splat(series.down_lengths[row]) * load(series.across_lengths + column + k * lanes)
            : splat(1);
    store(sample_cost<metric>(sums[k], lengths), out + k * lanes);
  }
}

template <Metric metric>
void costs_of_parts(const PairedSeries series, const RowParts<double>& parts) {
  constexpr int chains = 4;  // Independent sums, which hide the latency of adding.
  for (const RowPart<double> part : parts) {
    std::ptrdiff_t done = -(part.column % lanes);
    for (; done + (chains - 1) * lanes < part.count; done += chains * lanes) {
      compute_costs<metric, chains>(series, part.row, part.column + done, part.out + done);
    }
    for (; done < part.count; done += lanes) {
      compute_costs<metric, 1>(series, part.row, part.column + done, part.out + done);
    }
  }
}

}  // namespace

void convert_values(const GridView& grid, std::int64_t first_row, double limit,
                    const RowParts<double>& parts) {
  visit_element_type(grid.type, [&](auto zero) {
    using T = decltype(zero);
    const bool may_exceed =
        std::is_integral_v<T> && limit <= static_cast<double>(std::numeric_limits<T>::max());
    for (const RowPart<double>& part : parts) {
      convert_part<T>(grid, part.row - first_row, part, parts.count > 1);
      if (may_exceed) set_nan_above(limit, part);
    }
  });
}

std::int64_t find_unsound(const GridView& grid, std::int64_t row, Range columns, int sign) {
  return grid.type == ElementType::float32 ? find_unsound_as<float>(grid, row, columns, sign)
                                           : find_unsound_as<double>(grid, row, columns, sign);
}

void pair_costs(const PairedSeries& series, const RowParts<double>& parts) {
  switch (series.metric) {
    case Metric::euclidean:
      return costs_of_parts<Metric::euclidean>(series, parts);
    case Metric::sqeuclidean:
    case Metric::root_sqeuclidean:
      return costs_of_parts<Metric::sqeuclidean>(series, parts);
    case Metric::cityblock:
      return costs_of_parts<Metric::cityblock>(series, parts);
    case Metric::cosine:
      return costs_of_parts<Metric::cosine>(series, parts);
  }
}

}  // namespace gridsolve::route::GRIDSOLVE_TARGET
