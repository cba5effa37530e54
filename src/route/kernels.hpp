#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/simd.hpp"
#include "route/strips.hpp"

namespace gridsolve::route {

/// What a strip remembers between two steps, in the order of `BitOfRow`.
struct StripSums {
  /// The sums of the latest step.
  std::array<double, strip_rows> latest;
  /// The sums of the rows above, from two and from three steps before the next.
  std::array<std::array<double, strip_rows>, 2> above;
};

/// The values for a sweep, as float32, float64 or int32, adjacent within each row. All 16 rows are
/// loaded at all steps; what lies outside the problem is then ignored.
struct SkewedValues {
  /// The first row's value at the first step.
  const char* first = nullptr;
  /// Bytes from a row's value to the next row's at the same step.
  std::ptrdiff_t stride = 0;
  ElementType type = ElementType::float64;
  /// Bytes from a value to the one that should be fetched meanwhile; 0 for none.
  std::ptrdiff_t prefetch = 0;
};

/// `PairedSeries` is padded by this many samples, and `pair_costs` may write this many too many.
inline constexpr int series_padding = 32;

/// Two series, laid out for computing a row of costs at a time.
struct PairedSeries {
  Metric metric = Metric::euclidean;
  std::ptrdiff_t features = 0;
  /// Sample after sample.
  const double* down = nullptr;
  /// Feature after feature, `across_stride` values apart.
  const double* across = nullptr;
  std::ptrdiff_t across_stride = 0;
  /// The samples' lengths, for `cosine`.
  const double* down_lengths = nullptr;
  const double* across_lengths = nullptr;
};

GRIDSOLVE_DECLARE_KERNELS(
    const BitOfRow& strip_bits();

    /// Returns false if a sum may have been NaN or the winning infinity.
    bool sweep_strip(const Problem& problem, const Sweep<double>& sweep, const SkewedValues& values,
                     StripSums& sums);

    /// Converts part of a row. Integers of a magnitude above `limit` become NaN.
    void convert_row(const GridView& grid, std::int64_t row, Range columns, double limit,
                     double* out);

    void pair_costs(const PairedSeries& series, std::int64_t row, Range columns, double* out);)

}  // namespace gridsolve::route
