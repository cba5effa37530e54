#pragma once

#include <array>

#include "route/costs/costs.hpp"

namespace gridsolve::route {

/// The values of a few ticks of a strip, converted or computed, and small enough to stay in cache.
template <class Sum>
class ValueBuffer {
 public:
  static constexpr int max_ticks = 1024 / sizeof(Sum);

  ValueBuffer(const Problem& problem, const Costs& costs)
      : problem_(problem), costs_(costs), lag_(costs.from_series() ? problem.shear : 0) {}

  /// Places outside the window hold nothing of use.
  void fill(Range rows, Range ticks) {
    std::array<RowPart<Sum>, strip_rows> parts;
    std::size_t count = 0;
    for (std::int64_t row = rows.begin; row < rows.end; ++row) {
      const Range passed = ticks.shifted(-tick_of(problem_, {row, 0}));
      const Range columns = passed.within(problem_.columns_of(row));
      if (columns.empty()) continue;
      parts[count++] =
          part(row, columns, (row - rows.begin) * stride() + columns.begin - passed.begin);
    }
    costs_.read(RowParts<Sum>{parts.data(), count});
  }

  /// Reads up to `max_ticks` values of one row instead.
  const Sum* read_row(std::int64_t row, Range columns) {
    const RowPart<Sum> only = part(row, columns, 0);
    costs_.read(RowParts<Sum>{&only, 1});
    return data();
  }

  /// Row after row, `stride` apart, with a value for each tick.
  [[nodiscard]] Sum* data() { return &values_[2 * padding - lag_]; }
  [[nodiscard]] int stride() const { return row_room - lag_; }

 private:
  static constexpr int row_room = max_ticks + 3 * padding;

  [[nodiscard]] RowPart<Sum> part(std::int64_t row, Range columns, std::int64_t place) {
    return {static_cast<std::ptrdiff_t>(row), static_cast<std::ptrdiff_t>(columns.begin),
            static_cast<std::ptrdiff_t>(columns.size()), data() + place};
  }

  alignas(cache_line) std::array<Sum, padding + strip_rows * row_room> values_;
  const Problem& problem_;
  const Costs& costs_;
  /// Costs of series are stored in vectors that start at a round column. Under a shear, each row
  /// starts this much earlier here, which keeps those stores aligned.
  int lag_;
};

}  // namespace gridsolve::route
