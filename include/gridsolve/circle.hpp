#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "gridsolve/execution.hpp"
#include "gridsolve/grid.hpp"
#include "gridsolve/mask.hpp"

// In every call x runs right and y down, and among equal circles the smallest y wins, then the
// smallest x. A mask with no cells or past a limit, and options with no meaning, throw `Error`.

namespace gridsolve {

/// Where a centre may lie, and what stops the disc.
enum class CircleModel {
  /// Cells are squares, and the centre is a corner of one. The disc may touch a blocked square.
  corner,
  /// The centre is a cell, and the radius reaches the centre of the nearest blocked cell.
  pixel,
  /// As `corner`, but the centre is any real point. The radius is within 1e-6 cells of the best.
  exact
};

enum class Border {
  /// The outside is an obstacle, as a ring of blocked cells would be.
  blocked,
  /// Only the centre must be inside. If nothing is blocked, the call throws `NoAnswer`.
  /// A side may then have at most 94,000,000 cells.
  open
};

/// A cell's size, in the unit of the radii. Each side lies between 1e-100 and 1e100, and is at
/// most a million times the other.
struct PixelSize {
  double width = 1;
  double height = 1;
};

struct CircleOptions {
  CircleModel model = CircleModel::corner;
  Border border = Border::blocked;
  PixelSize pixel_size = {};
  Execution execution = {};
  /// For calls on labels, the label that is no region.
  std::int64_t background = 0;
};

/// The centre is in cells and the radius in the pixel size's unit. For a single disc in `corner` or
/// `pixel` on cells of size 1, `x`, `y` and `radius_squared` are whole numbers.
struct Circle {
  double x = 0;
  double y = 0;
  double radius = 0;
  double radius_squared = 0;

  friend bool operator==(const Circle&, const Circle&) = default;
};

/// An `exact` packing that could have more discs than this throws `Error` at once.
inline constexpr std::size_t max_exact_discs = 20'000'000;

/// When a greedy packing stops: after `count` discs, or before the first one smaller than
/// `min_radius`. With neither, `corner` goes on until no disc fits, and `exact` throws `Error`.
struct Packing {
  std::optional<std::size_t> count = {};
  std::optional<double> min_radius = {};
};

/// Labels or components that break into more runs of cells along the rows than this throw `Error`.
inline constexpr std::uint64_t max_region_runs = 1'000'000'000;

/// The discs of one label or component, largest first; none if no disc fits.
struct RegionCircles {
  std::int64_t label = 0;
  std::vector<Circle> circles;

  friend bool operator==(const RegionCircles&, const RegionCircles&) = default;
};

/// The largest disc that overlaps no blocked cell, or nothing if no disc fits.
/// Time O(cells); memory about 1.5 bits a cell.
[[nodiscard]] std::optional<Circle> largest_circle(MaskView mask,
                                                   const CircleOptions& options = {});

/// Greedy packing: each disc is the largest that overlaps neither an obstacle nor an earlier disc.
/// The `pixel` model throws `Error`.
[[nodiscard]] std::vector<Circle> pack_circles(MaskView mask, const Packing& packing,
                                               const CircleOptions& options = {});

/// The largest disc of each label, or with `packing` its greedy packing, in order of label. A label
/// is a whole number that fits `int64_t`; `background` and NaN are no region, and any other value
/// throws `Error`. All other labels block it, touching ones too. Time O(cells), however many
/// labels; for `exact` or a packing, it follows the bounding boxes of their connected pieces.
[[nodiscard]] std::vector<RegionCircles> circles_by_label(
    const GridView& labels, const CircleOptions& options = {},
    const std::optional<Packing>& packing = {});

/// As `circles_by_label`, for the 4-connected free regions, numbered from 1 in reading order.
[[nodiscard]] std::vector<RegionCircles> circles_by_component(
    MaskView mask, const CircleOptions& options = {}, const std::optional<Packing>& packing = {});

struct MapShape {
  std::size_t rows = 0;
  std::size_t columns = 0;
};

/// The size of a distance map: that of the mask for `pixel`, and one more each way for `corner`.
/// The `exact` model throws `Error`.
[[nodiscard]] MapShape distance_map_shape(MaskView mask, CircleModel model);

/// Writes the radius at every centre of the model, row after row, into `radii`, which holds
/// `distance_map_shape` values. Time about linear in the cells. A float is within a few units of
/// its last place.
void distance_map(MaskView mask, double* radii, const CircleOptions& options = {});
void distance_map(MaskView mask, float* radii, const CircleOptions& options = {});

/// As `distance_map`, but each centre is blocked by all labels except its own.
void distance_map_by_label(const GridView& labels, double* radii,
                           const CircleOptions& options = {});
void distance_map_by_label(const GridView& labels, float* radii, const CircleOptions& options = {});

}  // namespace gridsolve
