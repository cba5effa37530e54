#pragma once

#include <cstdint>

#include "route/kernels/kernels.hpp"
#include "route/model/problem.hpp"
#include "route/sweep/sums.hpp"

namespace gridsolve::route {

/// Where the values of the cells come from: a matrix, or two series. It owns neither.
class Costs {
 public:
  /// `values` holds the problem's rows from `first_row` on.
  Costs(const Problem& problem, const GridView& values, std::int64_t first_row = 0);
  explicit Costs(const PairedSeries& series) : series_(&series) {}

  /// Whether the total is an exact integer.
  [[nodiscard]] bool exact() const { return exact_; }

  /// The largest magnitude of a value that doubles are sure to sum exactly.
  [[nodiscard]] double integer_limit() const { return integer_limit_; }

  /// Spares the checks of values that are known to be within `integer_limit`.
  void waive_integer_limit() { integer_limit_ = wall<double>(); }

  /// Series have no walls: an infinite cost of theirs has overflowed.
  [[nodiscard]] bool from_series() const { return series_ != nullptr; }

  /// The series, if a sweep of these rows can compute its own costs; otherwise null.
  [[nodiscard]] const PairedSeries* skewed_series(Range rows) const {
    const bool skewed = from_series() && series_->skewed.down != nullptr;
    return skewed && rows.size() == strip_rows ? series_ : nullptr;
  }

  /// Roughly how many times longer a cell takes than a plain matrix's.
  [[nodiscard]] std::int64_t time_per_cell() const {
    return series_ == nullptr ? 1 : 1 + series_->features / 2;
  }

  /// An integer so large that sums of doubles could round becomes NaN.
  void read(const RowParts<double>& parts) const;
  void read(const RowParts<Wide>& parts) const;

  /// Those of the `ticks` of a strip for which the kernel can read the matrix where it lies.
  [[nodiscard]] Range ticks_in_place(const Problem& problem, Range rows, Range ticks) const;
  [[nodiscard]] StripValues in_place(const Problem& problem, Range rows, std::int64_t tick) const;

  /// Where the matrix holds a cell's value, which need not exist. Nothing unless a row's values are
  /// adjacent.
  [[nodiscard]] Upcoming upcoming(Cell cell) const {
    if (values_.column_stride <= 0 || values_.column_stride > std::ptrdiff_t{sizeof(double)})
      return {};
    const std::int64_t offset =
        (cell.row - first_row_) * values_.row_stride + cell.column * values_.column_stride;
    return {reinterpret_cast<std::uintptr_t>(values_.data) + static_cast<std::uintptr_t>(offset),
            static_cast<std::size_t>(values_.column_stride)};
  }

  /// Throws `Error` for the first cell that holds NaN or the winning infinity. It leaves out the
  /// window of `skipped`, which lies inside that of `problem`.
  void check_values(const Problem& problem, const Execution& execution,
                    const Problem* skipped = nullptr) const;

 private:
  GridView values_;
  std::int64_t first_row_ = 0;
  const PairedSeries* series_ = nullptr;
  bool exact_ = false;
  double integer_limit_ = wall<double>();
};

}  // namespace gridsolve::route
