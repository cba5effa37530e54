#pragma once

#include <array>
#include <cstdint>

#include "route/kernels.hpp"
#include "route/problem.hpp"
#include "route/sums.hpp"

namespace gridsolve::route {

/// Where the values of the cells come from: a matrix, or two series. It owns neither.
class Costs {
 public:
  /// `values` holds the problem's rows from `first_row` on.
  Costs(const Problem& problem, const GridView& values, std::int64_t first_row = 0);
  explicit Costs(const PairedSeries& series) : series_(&series) {}

  /// Whether the total is an exact integer.
  [[nodiscard]] bool exact() const { return exact_; }

  /// Whether an infinite value is a wall, and not a cost that has overflowed.
  [[nodiscard]] bool has_walls() const { return series_ == nullptr; }

  /// Roughly how many times longer a cell takes than a plain matrix's.
  [[nodiscard]] std::int64_t effort() const {
    return series_ == nullptr ? 1 : 1 + series_->features / 2;
  }

  /// Writes part of a row to `out`, which has `series_padding` values to spare. An integer so large
  /// that sums of doubles could round becomes NaN.
  void read(std::int64_t row, Range columns, double* out) const;
  void read(std::int64_t row, Range columns, Wide* out) const;

  /// Those of the `steps` of a strip for which the kernel can read the matrix where it lies.
  [[nodiscard]] Range steps_in_place(const Problem& problem, Range rows, Range steps) const;
  [[nodiscard]] SkewedValues in_place(const Problem& problem, Range rows, std::int64_t step) const;

  /// Throws `Error` for the first cell that holds NaN or the winning infinity.
  void check_values(const Problem& problem) const;

 private:
  GridView values_;
  std::int64_t first_row_ = 0;
  const PairedSeries* series_ = nullptr;
  bool exact_ = false;
  double integer_limit_ = wall<double>();
};

/// The values of a few steps of a strip, converted or computed, and small enough to stay in cache.
template <class Sum>
class Stage {
 public:
  static constexpr int max_steps = 64;
  static constexpr int stride = max_steps + series_padding + 8;

  /// Cells outside the problem keep whatever was there.
  void fill(const Problem& problem, const Costs& costs, Range rows, Range steps) {
    for (std::int64_t row = rows.begin; row < rows.end; ++row) {
      const Range passed = steps.shifted(-step_of(problem, {row, 0}));
      const Range columns = passed.within(problem.columns_of(row));
      if (columns.empty()) continue;
      costs.read(row, columns,
                 &values_[(row - rows.begin) * stride + columns.begin - passed.begin]);
    }
  }

  /// Row after row, `stride` apart, with a value for each step.
  [[nodiscard]] const Sum* data() const { return values_.data(); }

 private:
  alignas(64) std::array<Sum, strip_rows * stride> values_;
};

}  // namespace gridsolve::route
