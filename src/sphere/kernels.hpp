#pragma once

#include <cstdint>

#include "core/simd.hpp"
#include "distance/marks/view.hpp"

namespace gridsolve::sphere {

inline constexpr int tile_columns = 32;

/// The way from a site to a mark, in sites, and the `Spacing::rank` of its squared length.
struct Offset {
  int columns = 0;
  int lines = 0;
  int layers = 0;
  double rank = 0;
};

/// Up to 32 columns of one line in a band of 32 planes, with a bit for each site that may still
/// beat the best sphere.
struct Tile {
  alignas(64) std::uint32_t alive[tile_columns] = {};
  int band = 0;
  int line = 0;
  int left = 0;
  /// The rank of the best sphere, and the planes that lose a tie with it.
  double best_rank = 0;
  std::uint32_t later_planes = 0;
  /// What stands for the marks outside the lattice: all bits if the border is blocked.
  std::uint32_t outside = 0;
};

GRIDSOLVE_DECLARE_KERNELS(
    /// Strikes out the sites that have a mark at an offset, taking offsets until none is alive.
    /// Moves those that struck a site to the front, and returns how many it took. A line of the
    /// lattice has `columns` sites.
    int strike_by_offsets(const distance::MarksView& marks, int columns, Offset* offsets, int count,
                          Tile& tile);)

}  // namespace gridsolve::sphere
