#pragma once

#include <array>
#include <cstdint>

#include "mines/engine/padded_grid.hpp"

namespace gridsolve::mines::policy {

/// A set of cells near some centre, as an 8 x 8 bitmap. Sets that were taken around different cells
/// can be compared once they are in one patch.
using Patch = std::uint64_t;

inline constexpr int patch_side = 8;
inline constexpr int patch_reach = 3;
inline constexpr int patch_centre = patch_reach * patch_side + patch_reach;

/// The bit of the centre's neighbour in each direction.
inline constexpr std::array<int, neighbour_count> neighbour_bits = {patch_centre - patch_side - 1,
                                                                    patch_centre - patch_side,
                                                                    patch_centre - patch_side + 1,
                                                                    patch_centre - 1,
                                                                    patch_centre + 1,
                                                                    patch_centre + patch_side - 1,
                                                                    patch_centre + patch_side,
                                                                    patch_centre + patch_side + 1};

inline constexpr auto patches_at_centre = [] {
  std::array<Patch, 1U << neighbour_count> patches{};
  for (unsigned chosen = 0; chosen < patches.size(); ++chosen) {
    for (int direction = 0; direction < neighbour_count; ++direction) {
      patches[chosen] |= Patch{(chosen >> direction) & 1U} << neighbour_bits[direction];
    }
  }
  return patches;
}();

/// The chosen neighbours of the cell at `bit`, which is at most two steps from the centre.
[[nodiscard]] constexpr Patch patch_around(int bit, Neighbours chosen) {
  constexpr int first_neighbour = neighbour_bits[0];
  return patches_at_centre[chosen] >> first_neighbour << (bit - patch_side - 1);
}

[[nodiscard]] inline Spot spot_in_patch(const PaddedGrid& grid, Spot centre, int bit) {
  return centre + (bit / patch_side - patch_reach) * grid.stride() + bit % patch_side - patch_reach;
}

}  // namespace gridsolve::mines::policy
