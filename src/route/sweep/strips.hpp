#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "route/model/problem.hpp"

// The rows below the first are cut into strips, and a strip is swept from left to right in *steps*.
// A cell's step is its column, plus its row in all modes but `monotonic`. No origin then lies in a
// later step, and where routes step right, the cells of a step do not depend on each other.

namespace gridsolve::route {

inline constexpr int strip_rows = 16;

/// Sweeps start and end on multiples of this many steps.
inline constexpr int block_steps = 8;

/// How many steps each row lags behind the one above.
[[nodiscard]] constexpr int shear_of(RouteMode mode) {
  return mode == RouteMode::monotonic ? 0 : 1;
}

/// How far up and how far left of a cell an origin lies.
[[nodiscard]] constexpr Cell offset_of(Origin origin) {
  return {origin == Origin::left ? 0 : 1,
          origin == Origin::up ? 0 : (origin == Origin::up_right ? -1 : 1)};
}

[[nodiscard]] constexpr bool is_diagonal(Origin origin) {
  return origin == Origin::diagonal || origin == Origin::up_right;
}

[[nodiscard]] constexpr std::int64_t round_down(std::int64_t value, std::int64_t unit) {
  return value / unit * unit;
}

[[nodiscard]] constexpr std::int64_t divide_up(std::int64_t value, std::int64_t unit) {
  return (value + unit - 1) / unit;
}

[[nodiscard]] constexpr std::int64_t round_up(std::int64_t value, std::int64_t unit) {
  return divide_up(value, unit) * unit;
}

[[nodiscard]] inline std::int64_t step_of(const Problem& problem, Cell cell) {
  return cell.column + shear_of(problem.mode) * cell.row;
}

/// Strips hand their last row on through an array of sums. This is a cell's place in it: the step
/// at which the row below first needs the cell.
[[nodiscard]] inline std::int64_t slot_of(const Problem& problem, Cell cell) {
  return step_of(problem, cell) + (problem.steps_right() ? 1 : 0);
}

/// The steps at which a row is inside the matrix and the band.
[[nodiscard]] inline Range steps_of_row(const Problem& problem, std::int64_t row) {
  return problem.columns_of(row).shifted(step_of(problem, {row, 0}));
}

[[nodiscard]] inline std::int64_t strip_of(std::int64_t row) {
  return (row - 1) / strip_rows;
}

[[nodiscard]] inline Range rows_of_strip(const Problem& problem, std::int64_t strip) {
  return Range{1, 1 + strip_rows}.shifted(strip * strip_rows).within({0, problem.rows});
}

/// The steps that read all slots that a strip needs and write all that it hands on.
/// Both ends rise from strip to strip.
[[nodiscard]] inline Range steps_of_strip(const Problem& problem, std::int64_t strip) {
  const Range rows = rows_of_strip(problem, strip);
  const Cell first_origin{rows.begin - 1, problem.columns_of(rows.begin).begin - 1};
  const Cell last_cell{rows.end - 1, problem.columns_of(rows.end - 1).end - 1};
  return {round_down(std::max<std::int64_t>(slot_of(problem, first_origin), 0), block_steps),
          round_up(slot_of(problem, last_cell) + 1, block_steps)};
}

/// Some steps of some strips. A route that has left a region never comes back.
struct Region {
  Range strips;
  Range steps;

  [[nodiscard]] Range steps_of(const Problem& problem, std::int64_t strip) const {
    return steps_of_strip(problem, strip).within(steps);
  }

  /// No strip has more steps than this in the region.
  [[nodiscard]] std::int64_t width(const Problem& problem) const {
    const int shear = shear_of(problem.mode);
    const std::int64_t cells = std::min(problem.columns, problem.band.size() + strip_rows);
    return std::min(steps.size(),
                    round_up(cells + shear * strip_rows, block_steps) + 2 * block_steps);
  }

  /// Whether a route that is followed backwards from within has yet to leave at `cell`.
  [[nodiscard]] bool still_holds(const Problem& problem, Cell cell) const {
    return cell.row > strips.begin * strip_rows && step_of(problem, cell) >= steps.begin;
  }
};

[[nodiscard]] inline Region whole_region(const Problem& problem) {
  if (problem.rows == 1) return {{0, 0}, {0, problem.columns + 1}};
  const std::int64_t last_strip = strip_of(problem.rows - 1);
  return {{0, last_strip + 1}, {0, steps_of_strip(problem, last_strip).end}};
}

/// Choices are kept by blocks of steps. A block has a *plane* for each origin but the last, in the
/// order of ties, in which a cell's bit says that this origin gives its best sum.
inline constexpr int plane_bytes = strip_rows * block_steps / 8;

[[nodiscard]] inline std::int64_t choice_bytes(const Problem& problem, std::int64_t steps) {
  return steps * (plane_bytes / block_steps) * (problem.origin_count - 1);
}

/// Where in a plane each cell has its bit. It follows the vectors of the kernel that writes it.
struct BitLayout {
  std::array<std::uint8_t, strip_rows> of_row;
  unsigned per_step;

  [[nodiscard]] unsigned bit(std::int64_t row_in_strip, std::int64_t step) const {
    return of_row[row_in_strip] + static_cast<unsigned>(step) % block_steps * per_step;
  }
};

/// A request to carry a strip through some steps.
template <class Sum>
struct Sweep {
  Range rows;
  Range steps;
  /// A slot for each step. It holds the row above the strip, and gets the strip's last row.
  Sum* slots = nullptr;
  /// Null, or zeroed room for the choices.
  std::uint8_t* choices = nullptr;
};

}  // namespace gridsolve::route
