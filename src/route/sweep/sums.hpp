#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <limits>
#include <optional>
#include <type_traits>

#include "route/model/rules.hpp"

// Sums are doubles, which also hold integers exactly up to 2^53. Larger integers take `Wide`.

namespace gridsolve::route {

__extension__ using Wide = __int128;

/// The sum of a cell that no route reaches. Real `Wide` sums stay below 2^116.
template <class Sum>
[[nodiscard]] constexpr Sum wall() {
  if constexpr (std::is_same_v<Sum, Wide>) {
    return Wide{1} << 120;
  } else {
    return std::numeric_limits<Sum>::infinity();
  }
}

/// Whether a sum is a wall's, perhaps with a value added.
template <class Sum>
[[nodiscard]] constexpr bool is_wall(Sum sum) {
  return sum >= wall<Sum>() / 2;
}

/// Keeps the lesser of the two in `best`, and returns whether `candidate` was strictly less.
[[nodiscard]] inline bool lower_to(double& best, double candidate) {
  const bool lower = candidate < best;
  if (lower) best = candidate;
  return lower;
}

[[nodiscard]] inline bool lower_to(Wide& best, Wide candidate) {
  // A comparison would compile to a branch, which random values mispredict.
  const Wide difference = candidate - best;
  const Wide if_lower = difference >> 127;
  best += difference & if_lower;
  return (if_lower & 1) != 0;
}

/// Whether the caller can be given `sign` x `sum`.
[[nodiscard]] inline bool fits(Wide sum, int sign) {
  const Wide total = sign < 0 ? -sum : sum;
  return total == static_cast<std::int64_t>(total);
}

[[nodiscard]] inline bool fits(double sum, int /*sign*/) {
  return sum > -wall<double>() && sum < wall<double>();
}

/// What a sweep in reading order has met, for telling the caller what went wrong and where.
struct Findings {
  /// The first cells whose best sums are too good and too bad to fit.
  std::optional<Cell> first_too_low;
  std::optional<Cell> first_too_high;
  std::int64_t rows_reached = 0;

  /// Takes note of a cell that a route reaches.
  template <class Sum>
  void note(Cell cell, Sum sum, int sign) {
    if (cell.row >= rows_reached) rows_reached = cell.row + 1;
    if (fits(sum, sign)) return;
    std::optional<Cell>& first = sum < 0 ? first_too_low : first_too_high;
    if (!first || cell < *first) first = cell;
  }
};

/// Throws the `Error` for a best sum that stops fitting at `cell`.
[[noreturn]] inline void refuse_overflow(Cell cell, bool exact) {
  throw Error(fmt::format("the sum overflows {} at row {}, column {}; scale the values down{}",
                          exact ? "a 64-bit integer" : "a double", cell.row, cell.column,
                          exact ? " or give them as floats" : ""));
}

/// If `total` does not fit, names the first cell whose sum overflowed in the same direction.
inline void require_fit(const Rules& rules, Wide total, const Findings& findings) {
  if (fits(total, rules.sign)) return;
  refuse_overflow((total < 0 ? findings.first_too_low : findings.first_too_high).value(), true);
}

}  // namespace gridsolve::route
