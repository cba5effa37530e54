#pragma once

// Distances in masks and volumes by plain geometry: every centre against every obstacle.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "gridsolve/sphere.hpp"

namespace gridsolve::reference {

/// x, y and z.
using Place = std::array<int, 3>;

/// Every place of a box, in reading order.
inline std::vector<Place> places_in(Place size) {
  std::vector<Place> places;
  places.reserve(size[0] * size[1] * size[2]);
  for (int index = 0; index < size[0] * size[1] * size[2]; ++index) {
    places.push_back({index % size[0], index / size[0] % size[1], index / size[0] / size[1]});
  }
  return places;
}

/// Whole numbers in planes. A `flat` block is a mask: it has one plane, and no z axis.
struct Block {
  Place size = {};
  bool flat = false;
  std::vector<int> cells = std::vector<int>(std::size_t{1} * size[0] * size[1] * size[2]);

  [[nodiscard]] bool has(Place at) const {
    return at[0] >= 0 && at[0] < size[0] && at[1] >= 0 && at[1] < size[1] && at[2] >= 0 &&
           at[2] < size[2];
  }
  [[nodiscard]] int index(Place at) const { return (at[2] * size[1] + at[1]) * size[0] + at[0]; }
  [[nodiscard]] int operator[](Place at) const { return has(at) ? cells[index(at)] : 0; }
  [[nodiscard]] VolumeView view() const {
    const auto side = [&](int axis) { return static_cast<std::size_t>(size[axis]); };
    return volume_view(cells.data(), {side(2), side(1), side(0)});
  }
  [[nodiscard]] Block grown(int more) const {
    return {{size[0] + more, size[1] + more, flat ? 1 : size[2] + more}, flat};
  }
  /// The mask of the cells that hold `label`.
  [[nodiscard]] Block only(int label) const {
    Block mask = *this;
    for (int& cell : mask.cells) cell = cell == label ? 1 : 0;
    return mask;
  }
};

inline std::array<Place, 6> places_beside(Place at) {
  const auto [x, y, z] = at;
  return {
      {{x - 1, y, z}, {x + 1, y, z}, {x, y - 1, z}, {x, y + 1, z}, {x, y, z - 1}, {x, y, z + 1}}};
}

/// Numbers the free regions whose cells share sides from 1 in reading order, by flooding.
inline Block components(const Block& mask) {
  Block numbers = mask.grown(0);
  int count = 0;
  for (const Place start : places_in(mask.size)) {
    if (mask[start] != 0 && numbers[start] == 0) ++count;
    for (std::vector<Place> pending{start}; !pending.empty();) {
      const Place at = pending.back();
      pending.pop_back();
      if (mask[at] == 0 || numbers[at] != 0) continue;
      numbers.cells[numbers.index(at)] = count;
      for (const Place next : places_beside(at)) pending.push_back(next);
    }
  }
  return numbers;
}

/// The distance between two centres, or with a `side` of 1, from a corner to the cell `to`.
inline double way_between(Place from, Place to, VoxelSize size, int side = 0) {
  const auto along = [&](int axis) {
    return std::max({to[axis] - from[axis], from[axis] - to[axis] - side, 0});
  };
  const double x = along(0) * size.width;
  const double y = along(1) * size.height;
  const double z = along(2) * size.depth;
  return std::sqrt(x * x + y * y + z * z);
}

inline bool is_shorter(double one, double other) {
  return one < other * (1 - 1e-13);
}

/// The radius at every centre of a mask, in the `corner` or `pixel` model.
class Radii {
 public:
  Radii(const Block& mask, const SphereOptions& options)
      : size_(options.voxel_size),
        sites_(mask.grown(options.model == CircleModel::corner ? 1 : 0)) {
    // A blocked cell with no free neighbour is hidden behind the others.
    std::vector<Place> obstacles;
    for (Place at : places_in(mask.grown(2).size)) {
      at = {at[0] - 1, at[1] - 1, mask.flat ? 0 : at[2] - 1};
      if (mask[at] != 0 || (!mask.has(at) && options.border == Border::open)) continue;
      const auto beside = places_beside(at);
      if (std::any_of(beside.begin(), beside.end(), [&](Place next) { return mask[next] != 0; })) {
        obstacles.push_back(at);
      }
    }
    const auto longest = std::max_element(mask.size.begin(), mask.size.end()) - mask.size.begin();
    const std::array steps{size_.width, size_.height, size_.depth};
    for (const Place site : places_in(sites_.size)) {
      Place cell = site;
      for (int axis = 0; axis < 3; ++axis) cell[axis] = std::min(cell[axis], mask.size[axis] - 1);
      double radius = mask[cell] != 0 ? INFINITY : 0;
      const int side = sites_.size[0] - mask.size[0];
      for (const Place& obstacle : obstacles) {
        // Most obstacles are too far along one axis alone, and saying so keeps the tests quick.
        if ((std::abs(obstacle[longest] - site[longest]) - 1) * steps[longest] >= radius) continue;
        radius = std::min(radius, way_between(site, obstacle, size_, side));
      }
      values.push_back(radius);
    }
  }

  std::vector<double> values;

  /// Largest first. The first is also the largest sphere.
  [[nodiscard]] std::vector<Sphere> peaks() const {
    std::vector<Place> tops;
    for (const Place site : places_in(sites_.size)) {
      bool is_top = at(site) > 0;
      for (const auto [x, y, z] : places_in({3, 3, 3})) {
        is_top = is_top &&
                 !is_shorter(at(site), at({site[0] + x - 1, site[1] + y - 1, site[2] + z - 1}));
      }
      if (is_top) tops.push_back(site);
    }
    std::stable_sort(tops.begin(), tops.end(),
                     [&](Place a, Place b) { return is_shorter(at(b), at(a)); });
    std::vector<Place> kept;
    std::vector<Sphere> spheres;
    for (const Place top : tops) {
      if (std::any_of(kept.begin(), kept.end(), [&](Place centre) { return holds(centre, top); }))
        continue;
      kept.push_back(top);
      spheres.push_back({top[0], top[1], top[2], at(top), at(top) * at(top)});
    }
    return spheres;
  }

  [[nodiscard]] std::vector<double> thickness() const {
    const std::vector<Place> sites = places_in(sites_.size);
    std::vector<double> diameters(sites.size());
    for (const Place centre : sites) {
      const double diameter = 2 * at(centre);
      for (std::size_t site = 0; site < sites.size(); ++site) {
        if (diameter > diameters[site] && holds(centre, sites[site])) diameters[site] = diameter;
      }
    }
    return diameters;
  }

 private:
  [[nodiscard]] double at(Place site) const {
    return sites_.has(site) ? values[sites_.index(site)] : 0;
  }
  [[nodiscard]] bool holds(Place centre, Place site) const {
    return is_shorter(way_between(centre, site, size_), at(centre));
  }

  VoxelSize size_;
  Block sites_;
};

}  // namespace gridsolve::reference
