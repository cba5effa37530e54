#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "gridsolve/circle.hpp"
#include "gridsolve/sphere.hpp"

// Distance maps of masks and volumes, and the measures that rest on them. The `exact` model has no
// map, and throws `Error`. So does an output of the wrong size.

namespace gridsolve {

/// Where a map goes: row after row, and plane after plane. A float is within a few units of its
/// last place.
using MapSpan = std::variant<std::span<float>, std::span<double>>;

/// The size of a volume's map: its own for `pixel`, and one more each way for `corner`.
[[nodiscard]] VolumeShape distance_map_shape(VolumeShape volume, CircleModel model);

/// Writes the radius at every centre of the model. Time about linear in the cells; memory as for
/// `largest_circle` or `largest_sphere`.
void distance_map(MaskView mask, MapSpan radii, const CircleOptions& options = {});
void distance_map(VolumeMaskView mask, MapSpan radii, const SphereOptions& options = {});

/// As `distance_map`, but each centre is blocked by all labels except its own.
void distance_map_by_label(const GridView& labels, MapSpan radii,
                           const CircleOptions& options = {});
void distance_map_by_label(const VolumeView& labels, MapSpan radii,
                           const SphereOptions& options = {});

/// The distance map, less that of the inverted mask with an open border: positive where free, and
/// negative where blocked. Where one side has no cell, the values are infinite.
void signed_distance_map(MaskView mask, MapSpan radii, const CircleOptions& options = {});
void signed_distance_map(VolumeMaskView mask, MapSpan radii, const SphereOptions& options = {});

/// SciPy's `distance_transform_edt`: the `pixel` map with an open border, infinite if nothing is
/// blocked. Either output may be empty. `indices` takes one map per axis, slowest axis first, which
/// together name a nearest blocked cell, or hold -1 if there is none. Time about linear.
void distance_transform(MaskView mask, std::span<double> distances, std::span<std::int32_t> indices,
                        PixelSize size = {}, const Execution& execution = {});
void distance_transform(VolumeMaskView mask, std::span<double> distances,
                        std::span<std::int32_t> indices, VoxelSize size = {},
                        const Execution& execution = {});

enum class Axis { z, y, x };

/// One step of the `pixel` map of a volume that is too large to hold. Start with 0 at each blocked
/// cell and infinity at each free one. Then call this for z, y and x in that order, each time on
/// blocks that span the whole volume along `axis`. The step along x leaves the radii. A 2-D mask
/// skips z, and takes its width as its depth. With the block's `labels`, the result is that of
/// `distance_map_by_label`. The model is ignored. Time about linear; memory a few lines per thread.
void distance_pass(std::span<double> block, VolumeShape shape, Axis axis,
                   const SphereOptions& options = {}, const std::optional<VolumeView>& labels = {});

/// Writes, for each free cell, the diameter of the largest disc or sphere of the `pixel` map that
/// holds it strictly inside, and 0 for each blocked one. The model is ignored. Time about linear
/// in the cells, however large the radii; memory up to 50 bytes a free cell.
void local_thickness(MaskView mask, MapSpan diameters, const CircleOptions& options = {});
void local_thickness(VolumeMaskView mask, MapSpan diameters, const SphereOptions& options = {});

/// As `local_thickness`, but each cell is blocked by all labels except its own.
void local_thickness_by_label(const GridView& labels, MapSpan diameters,
                              const CircleOptions& options = {});
void local_thickness_by_label(const VolumeView& labels, MapSpan diameters,
                              const SphereOptions& options = {});

struct ThicknessCount {
  double diameter = 0;
  std::uint64_t cells = 0;

  friend bool operator==(const ThicknessCount&, const ThicknessCount&) = default;
};

/// Figures over the free cells; all are 0 if there is none.
struct ThicknessSummary {
  double mean = 0;
  /// The population's standard deviation.
  double deviation = 0;
  double max = 0;
  /// Each diameter that occurs, rising.
  std::vector<ThicknessCount> histogram;
};

/// Sums up what `local_thickness` wrote. Time O(cells).
[[nodiscard]] ThicknessSummary summarize_thickness(MapSpan diameters);

/// When a list of peaks ends: after `count`, or before the first one smaller than `min_radius`.
struct PeakLimits {
  std::optional<std::size_t> count = {};
  std::optional<double> min_radius = {};
};

/// The clearest spots, largest first. A peak is a centre whose radius is above 0, and at least that
/// of each of its 8 or 26 neighbours. It is dropped if it lies strictly inside a peak that was
/// kept. Time about linear in the cells; memory as for a map, and 50 bytes a peak before dropping.
[[nodiscard]] std::vector<Circle> clearance_peaks(MaskView mask, const PeakLimits& limits = {},
                                                  const CircleOptions& options = {});
[[nodiscard]] std::vector<Sphere> clearance_peaks(VolumeMaskView mask,
                                                  const PeakLimits& limits = {},
                                                  const SphereOptions& options = {});

struct RegionDetails {
  std::int64_t label = 0;
  std::uint64_t cells = 0;
  /// Whether one of its cells is the first or the last along an axis.
  bool touches_border = false;

  friend bool operator==(const RegionDetails&, const RegionDetails&) = default;
};

/// One entry for each region that `circles_by_label` or `spheres_by_label` lists, in the same
/// order. Time O(cells).
[[nodiscard]] std::vector<RegionDetails> details_by_label(const GridView& labels,
                                                          const CircleOptions& options = {});
[[nodiscard]] std::vector<RegionDetails> details_by_label(const VolumeView& labels,
                                                          const SphereOptions& options = {});

/// The same for `circles_by_component` or `spheres_by_component`.
[[nodiscard]] std::vector<RegionDetails> details_by_component(MaskView mask,
                                                              const Execution& execution = {});
[[nodiscard]] std::vector<RegionDetails> details_by_component(VolumeMaskView mask,
                                                              const Execution& execution = {});

}  // namespace gridsolve
