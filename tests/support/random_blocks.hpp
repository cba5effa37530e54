#pragma once

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <set>
#include <vector>

#include "core/random.hpp"
#include "reference/volume.hpp"
#include "support/seeds.hpp"

namespace gridsolve::test {

using reference::Block, reference::Place, reference::places_in, reference::Radii;

/// Small, or long along one axis, so that both methods of the distance pass are used on each.
inline Block random_size(Random& random, bool flat) {
  Place size{between(random, 1, flat ? 30 : 9), between(random, 1, flat ? 30 : 9),
             flat ? 1 : between(random, 1, 9)};
  if (random.below(2) == 0) {
    for (int& side : size) side = (side - 1) % 3 + 1;
    size[random.below(flat ? 2 : 3)] = between(random, 60, 200);
  }
  return {size, flat};
}

/// Fills a block with noise, a few points, or a pattern that is full of ties. A cell is blocked.
inline Block random_cells(Random& random, Block mask) {
  const int kind = between(random, 0, 5);
  const int period = between(random, 2, std::max({mask.size[0], mask.size[1], mask.size[2], 3}));
  const Place slant{between(random, 0, 2), between(random, 0, 2), between(random, 0, 3)};
  const double blocked = std::pow(mask.cells.size(), -random.unit()) * 0.6;
  for (const auto [x, y, z] : places_in(mask.size)) {
    const std::array<bool, 4> patterns{
        x % period != 0 || y % period != 0 || z % period != 0,
        (slant[0] * x + slant[1] * y + slant[2] * z + 2) % (period + 2) > 1,
        std::hypot(x - mask.size[0] / 2.1, y - mask.size[1] / 2, z - mask.size[2] / 2) <
            period / 2.0,
        true};
    mask.cells[mask.index({x, y, z})] = kind < 4 ? patterns[kind] : random.unit() > blocked;
  }
  mask.cells[random.below(mask.cells.size())] = 0;
  return mask;
}

inline Block random_block(Random& random, bool flat) {
  return random_cells(random, random_size(random, flat));
}

/// Patches of a few labels that touch, lie apart, and leave some background.
inline Block random_label_block(Random& random, bool flat) {
  Block labels = random_block(random, flat);
  const Block layer = random_cells(random, labels);
  for (std::size_t cell = 0; cell < labels.cells.size(); ++cell)
    labels.cells[cell] -= 5 * layer.cells[cell];
  labels.cells[random.below(labels.cells.size())] = 0;
  return labels;
}

inline std::set<int> labels_in(const Block& labels) {
  std::set<int> values(labels.cells.begin(), labels.cells.end());
  values.erase(0);
  return values;
}

/// Either model and border, on cells that are cubes, in simple ratios, or in none.
inline SphereOptions random_sphere_options(Random& random) {
  constexpr std::array<VoxelSize, 9> sizes{{{1, 1, 1},
                                            {1, 1, 1},
                                            {0.25, 0.25, 0.25},
                                            {0.65, 0.65, 2},
                                            {3, 1, 2},
                                            {0.977, 0.977, 2},
                                            {1.1, 1.2345678, 0.7},
                                            {1, 40, 1},
                                            {900, 1, 700}}};
  return {random.below(2) == 0 ? CircleModel::corner : CircleModel::pixel,
          random.below(2) == 0 ? Border::blocked : Border::open, sizes[random.below(sizes.size())]};
}

inline void expect_same_spheres(const std::vector<Sphere>& actual,
                                const std::vector<Sphere>& expected) {
  ASSERT_EQ(actual.size(), expected.size());
  for (std::size_t index = 0; index < actual.size(); ++index) {
    const Sphere& got = actual[index];
    const Sphere& wanted = expected[index];
    ASSERT_EQ(std::tuple(got.x, got.y, got.z), std::tuple(wanted.x, wanted.y, wanted.z)) << index;
    ASSERT_NEAR(got.radius, wanted.radius, 1e-14 * wanted.radius);
    ASSERT_NEAR(got.radius_squared, wanted.radius_squared, 1e-14 * wanted.radius_squared);
  }
}

}  // namespace gridsolve::test
