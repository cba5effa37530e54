#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "gridsolve/circle.hpp"
#include "gridsolve/volume.hpp"
#include "plot/figure.hpp"

namespace gridsolve::plot {

/// Along x, y and z.
using Triple = std::array<double, 3>;

struct TaggedSphere {
  /// In cells, as the model counts them.
  Triple centre;
  double radius = 0;
  /// Its label, or its rank among several. May be empty.
  std::string tag = {};
};

struct SphereScene {
  /// A `BitVolume`, or a volume of labels.
  VolumeMaskView cells;
  /// For a volume of labels, all of them, rising. Other values are background.
  std::vector<std::int64_t> labels = {};
  CircleModel model = CircleModel::corner;
  Triple cell_size = {1, 1, 1};
  /// Of the cell size and the radii: "cells", "mm", or "units" where it has no name.
  std::string unit = "cells";
  std::vector<TaggedSphere> spheres = {};
};

/// Three slices through the centre of the largest sphere, or of the volume if there is none. Each
/// shows the sections of all the spheres that it cuts.
[[nodiscard]] Figure sphere_figure(const std::string& title, const SphereScene& scene);

}  // namespace gridsolve::plot
