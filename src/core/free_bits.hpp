#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "gridsolve/execution.hpp"
#include "gridsolve/grid.hpp"
#include "gridsolve/mask.hpp"

namespace gridsolve {

/// Which values are free. By default, all but zero. NaN is always blocked.
/// For float32 grids the numbers here are first rounded to float32, so 0.7 means what 0.7f holds.
struct FreeRule {
  /// Free means at least this.
  std::optional<double> threshold = {};
  /// Free means one of these. Excludes `threshold`.
  std::vector<double> values = {};
  /// Swaps free and blocked, except for NaN and `no_data`.
  bool invert = false;
  /// Always blocked.
  std::optional<double> no_data = {};
};

/// Writes a bit for each value of a grid, laid out as `BitMask` rows that lie `word_stride` words
/// apart, with the spare bits zero. Values that are adjacent need no alignment. Throws `Error` for
/// a rule with no meaning.
void write_free_bits(const GridView& grid, const FreeRule& rule, std::uint64_t* bits,
                     std::size_t word_stride);

/// The mask of a whole grid of any strides. Row-major and column-major grids are both fast.
[[nodiscard]] BitMask free_bits(const GridView& grid, const FreeRule& rule = {},
                                const Execution& execution = {});

/// The view of `count` rows of a grid, from `first` on.
[[nodiscard]] inline GridView grid_rows(GridView grid, std::size_t first, std::size_t count) {
  grid.data =
      static_cast<const char*>(grid.data) + static_cast<std::ptrdiff_t>(first) * grid.row_stride;
  grid.rows = count;
  return grid;
}

}  // namespace gridsolve
