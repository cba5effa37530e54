#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "route/model/problem.hpp"

// The rows are cut into strips, and a strip is swept from left to right in *ticks*.
// A cell is computed at tick column + shear x row. With a shear of 1, the ticks of a strip are:
//
//     0 1 2 3 4
//     1 2 3 4 5      The cells above, to the left and diagonally above a cell have earlier ticks,
//     2 3 4 5 6      so one vector can compute all the cells of a tick.

namespace gridsolve::route {

/// Sweeps start and end on multiples of this many ticks.
inline constexpr int block_ticks = 8;

[[nodiscard]] inline std::int64_t tick_of(const Problem& problem, Cell cell) {
  return cell.column + problem.shear * cell.row;
}

/// A strip hands its last row on to the next strip in an array of sums, the *slots*. A cell's slot
/// is the first tick at which the row below needs it.
[[nodiscard]] inline std::int64_t slot_of(const Problem& problem, Cell cell) {
  return tick_of(problem, cell) + (problem.skewed ? 1 : 0);
}

/// The ticks at which a row is inside the matrix and the window.
[[nodiscard]] inline Range ticks_of_row(const Problem& problem, std::int64_t row) {
  return problem.columns_of(row).shifted(tick_of(problem, {row, 0}));
}

[[nodiscard]] inline std::int64_t strip_of(const Problem& problem, std::int64_t row) {
  return (row - problem.first_strip_row) / strip_rows;
}

[[nodiscard]] inline Range rows_of_strip(const Problem& problem, std::int64_t strip) {
  return Range{0, strip_rows}
      .shifted(problem.first_strip_row + strip * strip_rows)
      .within({0, problem.rows});
}

/// The ticks that a strip must go through: from the first slot it needs to the last it hands on.
/// Both ends rise from strip to strip.
[[nodiscard]] inline Range ticks_of_strip(const Problem& problem, std::int64_t strip) {
  const Range rows = rows_of_strip(problem, strip);
  const Cell first_origin{rows.begin - 1,
                          problem.envelope_of(rows.begin).begin - problem.reach.column};
  const Cell last_cell{rows.end - 1, problem.envelope_of(rows.end - 1).end - 1};
  return {round_down(std::max<std::int64_t>(slot_of(problem, first_origin), 0), block_ticks),
          round_up(slot_of(problem, last_cell) + 1, block_ticks)};
}

/// Some ticks of some strips. A route that has left a region never comes back.
struct Region {
  Range strips;
  Range ticks;

  [[nodiscard]] Range ticks_of(const Problem& problem, std::int64_t strip) const {
    return ticks_of_strip(problem, strip).within(ticks);
  }

  /// No strip has more ticks than this in the region.
  [[nodiscard]] std::int64_t width(const Problem& problem) const {
    const std::int64_t most =
        problem.strip_columns + problem.reach.column - 1 + problem.shear * strip_rows;
    return std::min(ticks.size(), round_up(most, block_ticks) + 2 * block_ticks);
  }

  /// Whether a route that is followed back from inside the region goes on there after `cell`.
  [[nodiscard]] bool still_holds(const Problem& problem, Cell cell) const {
    return cell.row >= problem.first_strip_row + strips.begin * strip_rows &&
           tick_of(problem, cell) >= ticks.begin && !problem.is_start(cell);
  }
};

[[nodiscard]] inline Region whole_region(const Problem& problem) {
  if (problem.rows == problem.first_strip_row) return {{0, 0}, {0, problem.columns + 1}};
  const std::int64_t last_strip = strip_of(problem, problem.rows - 1);
  return {{0, last_strip + 1}, {0, ticks_of_strip(problem, last_strip).end}};
}

/// Choices are kept by blocks of ticks. A block has a *plane* of bits for each step but the last.
/// A cell is entered by the first step whose bit is set, or else by the last.
inline constexpr int plane_bytes = strip_rows * block_ticks / 8;

[[nodiscard]] inline std::int64_t choice_bytes(const Problem& problem, std::int64_t ticks) {
  return ticks * (plane_bytes / block_ticks) * (problem.step_count() - 1);
}

/// Where in a plane each cell has its bit. The order is that of the kernel's lanes.
struct BitLayout {
  std::array<std::uint8_t, strip_rows> of_row;
  unsigned per_tick;

  [[nodiscard]] unsigned bit(std::int64_t row_in_strip, std::int64_t tick) const {
    return of_row[row_in_strip] + static_cast<unsigned>(tick) % block_ticks * per_tick;
  }
};

}  // namespace gridsolve::route
