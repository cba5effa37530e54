#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/simd.hpp"
#include "route/kernels/aligned_values.hpp"
#include "route/sweep/sweeper.hpp"

namespace gridsolve::route {

/// The values for a sweep, as float32, float64 or int32, adjacent within each row. Whole blocks
/// of whole strips are loaded; what lies outside the problem is then ignored.
struct StripValues {
  /// The first row's value at the first tick.
  const char* first = nullptr;
  /// Bytes from a row's value to the next row's at the same tick.
  std::ptrdiff_t stride = 0;
  ElementType type = ElementType::float64;
  /// Bytes from a value to the one that should be fetched meanwhile; 0 for none.
  std::ptrdiff_t prefetch = 0;
};

/// Kernels work in whole cache lines of doubles, so they may read and write up to this many values
/// before and after those that are wanted.
inline constexpr int padding = cache_line / sizeof(double);

/// Some values of one row, and where they are wanted, with room to spare on both sides.
template <class Sum>
struct RowPart {
  std::ptrdiff_t row;
  std::ptrdiff_t column;
  std::ptrdiff_t count;
  Sum* out;
};

template <class Sum>
struct RowParts {
  const RowPart<Sum>* first;
  std::size_t count;

  [[nodiscard]] const RowPart<Sum>* begin() const { return first; }
  [[nodiscard]] const RowPart<Sum>* end() const { return first + count; }
};

/// Two series, laid out so that costs come out in the lanes in which the skewed sweep wants them.
struct SkewedSeries {
  /// Zeros before and after the samples of `across`, for the ticks at which rows are outside.
  static constexpr int margin = 2 * strip_rows;

  /// For each whole strip and each feature, the strip's rows in the order of the sweep's bits.
  const double* down = nullptr;
  /// With n vectors to a strip, a vector holds every n-th row, and so at one tick meets every n-th
  /// column. To make those adjacent, each feature is dealt into n piles, `pile_stride` apart.
  const double* across = nullptr;
  std::ptrdiff_t pile_stride = 0;
};

/// Two series, laid out for computing a row of costs at a time.
struct PairedSeries {
  Metric metric = Metric::euclidean;
  std::ptrdiff_t features = 0;
  /// Sample after sample.
  const double* down = nullptr;
  /// Feature after feature, `across_stride` values apart. Each starts a cache line.
  const double* across = nullptr;
  std::ptrdiff_t across_stride = 0;
  /// The samples' lengths, for `cosine`.
  const double* down_lengths = nullptr;
  const double* across_lengths = nullptr;
  /// A second copy, or nulls.
  SkewedSeries skewed;
};

/// A step in a `RowSweeper`'s table. `from` counts places from the entered cell. The weights and
/// the penalty carry the problem's sign.
template <class Sum>
struct TableStep {
  std::ptrdiff_t from;
  bool in_row;
  int passed_count;
  std::array<Cell, max_passed> passed_at;
  std::array<Sum, max_passed> passed_weights;
  Sum weight;
  Sum penalty;
};

/// Values that will be read soon, and that a kernel fetches while it computes.
struct Upcoming {
  std::uintptr_t address = 0;
  std::size_t bytes_per_tick = 0;
};

inline constexpr int max_table_ticks = 512;

/// One row of that table. Ticks count from the first of the part that is being swept.
template <class Sum>
struct TableRow {
  const TableStep<Sum>* steps;
  int step_count;
  /// Of this row, and of the rows above it.
  std::array<Sum*, 1 + max_passed> values;
  Sum* sums;
  /// The ticks inside the window.
  Range inside;
  /// Null, or the choices of the whole part.
  std::uint8_t* choices;
  int row_in_strip;
  Upcoming upcoming;
};

GRIDSOLVE_DECLARE_KERNELS(
    /// The sweeps for adjacent steps, with and without one to the right. `state` is two sums for
    /// each
    /// row, in the kernel's own order. They return false if a sum may have
    /// been NaN or the winning infinity.
    bool sweep_skewed(const Problem& problem, const Sweep<double>& sweep, const StripValues& values,
                      double* state);
    bool sweep_level(const Problem& problem, const Sweep<double>& sweep, const StripValues& values,
                     double* state);
    /// The same for a whole strip of series that have a skewed copy. It computes its own costs.
    bool sweep_series(const Problem& problem, const Sweep<double>& sweep,
                      const PairedSeries& series, double* state);

    /// Writes to `out` the best sums of the whole blocks that cover `row.inside`.
    bool sum_table_row(const TableRow<double>& row, int sign, bool with_steps_in_row, double* out,
                       std::uint8_t* choices);

    const BitLayout& skewed_bit_layout();
    /// How many vectors the rows of a strip fill.
    int skewed_vectors();

    /// Converts values to doubles. Integers of a magnitude above `limit` become NaN.
    void convert_values(const GridView& grid, std::int64_t first_row, double limit,
                        const RowParts<double>& parts);

    /// The first of some floats in a row that is NaN or the winning infinity; otherwise
    /// `columns.end`.
    std::int64_t find_unsound(const GridView& grid, std::int64_t row, Range columns, int sign);

    void pair_costs(const PairedSeries& series, const RowParts<double>& parts);)

[[nodiscard]] inline BitLayout bit_layout_of(const Problem& problem) {
  if (problem.skewed) return GRIDSOLVE_KERNEL(skewed_bit_layout)();
  BitLayout layout{{}, 1};
  for (int row = 0; row < strip_rows; ++row)
    layout.of_row[row] = static_cast<std::uint8_t>(row * block_ticks);
  return layout;
}

}  // namespace gridsolve::route
