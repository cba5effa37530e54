#pragma once

#include <cstdint>

#include "circle/lattice/nearest_mark.hpp"
#include "core/simd.hpp"

namespace gridsolve::circle {

inline constexpr int tile_columns = 64;
inline constexpr int widest_rectangle = 128;
inline constexpr int tallest_erosion = 2 * band_rows - 1;

/// Up to 64 columns of one band, with a bit for each site that may still beat the best so far.
struct Tile {
  alignas(64) std::uint32_t alive[tile_columns];
  /// The columns in which a site is alive.
  std::uint64_t alive_columns;
  int left;
  int top;
};

/// The bits of a band's rows from `row` on, which is a whole number of any size.
[[nodiscard]] inline std::uint32_t band_rows_from(double row) {
  return row >= band_rows ? 0 : UINT32_MAX << (row > 0 ? static_cast<int>(row) : 0);
}

/// A disc as the half width of each of its rows. Rows more than two bands away are left out.
struct SmallDisc {
  int half_height = 0;
  /// By distance from the middle row. At most `band_gap`, and below the lattice's width.
  int half_widths[tallest_erosion + 1] = {};
};

/// A disc of any size, with its centre in a tile's own columns and rows.
struct WideDisc {
  double x = 0;
  double y = 0;
  double squared = 0;
  /// A site counts as inside only if a square of this half side around it does.
  double margin = 0;
};

GRIDSOLVE_DECLARE_KERNELS(
    /// Brings to life the unmarked sites among `rows` of the first `width` columns.
    void load_tile(const MarksView& marks, std::uint32_t rows, int width, Tile& tile);

    /// The rows in which a site is alive.
    std::uint32_t alive_rows(const Tile& tile);

    /// Strikes out exactly the sites that have a mark within `disc` of them.
    void strike_near_marks(const MarksView& marks, const SmallDisc& disc, Tile& tile);

    /// Strikes out the sites that have a mark within a rectangle around them, given by the offset
    /// of its lower right corner, whose column is at most `widest_rectangle`.
    void strike_rectangle(const MarksView& marks, Site corner, Tile& tile);

    /// Strikes out the sites inside `disc`, but may spare those within rounding of its edge.
    /// Returns whether any was alive.
    bool strike_inside(const Spacing& spacing, const WideDisc& disc, Tile& tile);

    /// Strikes out the sites that have a mark at all the offsets, and returns whether any was
    /// alive. Only `left_rows` are struck before the tile's column `split`, and only `right_rows`
    /// from it on.
    bool strike_matching(const MarksView& marks, const Site* offsets, int count, int split,
                         std::uint32_t left_rows, std::uint32_t right_rows, Tile& tile);)

}  // namespace gridsolve::circle
