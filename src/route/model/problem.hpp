#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "gridsolve/route.hpp"

namespace gridsolve::route {

/// The whole numbers from `begin` up to, but without, `end`.
struct Range {
  std::int64_t begin = 0;
  std::int64_t end = 0;

  [[nodiscard]] std::int64_t size() const { return end - begin; }
  [[nodiscard]] bool empty() const { return end <= begin; }
  [[nodiscard]] bool contains(std::int64_t value) const { return begin <= value && value < end; }
  [[nodiscard]] Range within(Range other) const {
    return {std::max(begin, other.begin), std::min(end, other.end)};
  }
  [[nodiscard]] Range shifted(std::int64_t by) const { return {begin + by, end + by}; }
};

inline constexpr int max_origins = 3;

/// What the options ask for, checked and with the mode's defaults filled in.
struct Rules {
  RouteMode mode = RouteMode::manhattan;
  /// The engine always minimises `sign` x value. Rounding is symmetric, so no bit changes.
  int sign = 1;
  /// The mode's origins, in the order in which they win a tie.
  std::array<Origin, max_origins> origins = {};
  int origin_count = 0;
  double diagonal_weight = 1;
  bool accumulated = false;
  bool open_begin = false;
  bool open_end = false;

  [[nodiscard]] bool steps_right() const {
    return mode == RouteMode::manhattan || mode == RouteMode::dtw;
  }
};

/// Throws `Error` for options that make no sense together.
[[nodiscard]] Rules make_rules(const RouteOptions& options, RouteMode default_mode);

/// The rules, and the cells that they apply to.
struct Problem : Rules {
  std::int64_t rows = 0;
  std::int64_t columns = 0;
  /// The values of column - row that the band allows.
  Range band;

  [[nodiscard]] Range columns_of(std::int64_t row) const {
    return band.shifted(row).within({0, columns});
  }
};

/// Also throws `Error` for a matrix that is empty or too large.
[[nodiscard]] Problem make_problem(std::size_t rows, std::size_t columns,
                                   const RouteOptions& options, RouteMode default_mode);

/// Why the shape alone leaves no route, as an exception, if that is so.
void require_passable_shape(const Problem& problem);

/// Whether `require_passable_shape` returns.
[[nodiscard]] bool has_passable_shape(const Problem& problem);

}  // namespace gridsolve::route
