#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gridsolve/circle.hpp"
#include "gridsolve/execution.hpp"
#include "gridsolve/volume.hpp"

// Among equal spheres the smallest z wins, then the smallest y, then the smallest x. A volume with
// no cells or past a limit, and options with no meaning, throw `Error`.

namespace gridsolve {

/// A cell's size along x, y and z, in the unit of the radii, with the limits of `PixelSize`.
struct VoxelSize {
  double width = 1;
  double height = 1;
  double depth = 1;
};

struct SphereOptions {
  /// `corner` or `pixel`. The `exact` model throws `Error`.
  CircleModel model = CircleModel::corner;
  Border border = Border::blocked;
  VoxelSize voxel_size = {};
  Execution execution = {};
  /// For calls on labels, the label that is no region.
  std::int64_t background = 0;
};

/// The centre is in cells and the radius in the voxel size's unit. On cells of size 1,
/// `radius_squared` is a whole number.
struct Sphere {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t z = 0;
  double radius = 0;
  double radius_squared = 0;

  friend bool operator==(const Sphere&, const Sphere&) = default;
};

/// The largest sphere of one label or component; nothing if none fits.
struct RegionSphere {
  std::int64_t label = 0;
  std::optional<Sphere> sphere;

  friend bool operator==(const RegionSphere&, const RegionSphere&) = default;
};

/// The largest sphere that overlaps no blocked cell, or nothing if none fits.
/// Time O(cells); memory about 2.5 bits a cell, and 8 to 16 bytes a cell of one plane per thread.
[[nodiscard]] std::optional<Sphere> largest_sphere(VolumeMaskView mask,
                                                   const SphereOptions& options = {});

/// The largest sphere of each label, in order of label. Labels are those of `circles_by_label`.
/// Time O(cells), however many labels; memory also 12 bytes for each run of a label along a row.
[[nodiscard]] std::vector<RegionSphere> spheres_by_label(const VolumeView& labels,
                                                         const SphereOptions& options = {});

/// As `spheres_by_label`, for the 6-connected free regions, numbered from 1 in reading order.
[[nodiscard]] std::vector<RegionSphere> spheres_by_component(VolumeMaskView mask,
                                                             const SphereOptions& options = {});

}  // namespace gridsolve
