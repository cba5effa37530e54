#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridsolve/circle.hpp"

namespace gridsolve::io {

struct MapPoint {
  double x = 0;
  double y = 0;
  double z = 0;
};

[[nodiscard]] inline MapPoint scaled(MapPoint step, double factor) {
  return {step.x * factor, step.y * factor, step.z * factor};
}
[[nodiscard]] double length_of(MapPoint step);
/// The step of length 1 that is square to both, by the right-hand rule.
[[nodiscard]] MapPoint normal_to(MapPoint first, MapPoint second);
/// The cosine of the angle between two steps.
[[nodiscard]] double cosine_between(MapPoint first, MapPoint second);

/// A GeoTIFF's coordinate system as the file stores it, so that it can be written again.
struct GeoKeys {
  std::vector<std::uint16_t> directory;
  std::vector<double> numbers;
  std::string text;
};

/// What a scan's coordinates mean, so that they can be written as NIfTI.
struct ScanWorld {
  /// NIfTI's x grows to the right and its y to the front. These turn the file's into those.
  double x_sign = 1;
  double y_sign = 1;
  /// NIfTI's code for the kind of coordinates; 1 is the scanner's own.
  int nifti_code = 1;
};

/// Where a grid lies on a map, or a volume in space.
struct MapFrame {
  /// The outer corner of the first cell.
  MapPoint corner;
  MapPoint column_step;
  MapPoint row_step;
  MapPoint plane_step = {};
  /// Such as "EPSG:32633"; empty if the file names none.
  std::string crs = {};
  GeoKeys geo_keys = {};
  /// Only a frame with three axes has one.
  std::optional<ScanWorld> scan = {};

  /// The place of a point that is given in cells from `corner`.
  [[nodiscard]] MapPoint locate(MapPoint cells) const;
  /// The place of a centre of `model`.
  [[nodiscard]] MapPoint locate(MapPoint centre, CircleModel model) const;
};

/// The unit of a file that names none, or one that is not known.
inline constexpr std::string_view unknown_unit = "map unit";

/// The size of a cell, as a file states it.
struct Spacing {
  /// Along x, y and z.
  std::array<double, 3> sides = {1, 1, 1};
  /// Such as "m". It is one of this program's own words.
  std::string unit = {};
  /// A microscope picture's size counts only on request, since programs often fill in a wrong one.
  bool is_on_request = false;
  /// Why the sides are no lengths of a rectangular cell; empty if they are.
  std::string why_no_lengths = {};
};

/// The lengths of a frame's steps.
[[nodiscard]] Spacing spacing_of(const MapFrame& frame, std::string_view unit);

/// A unit of length under its usual short name, and its length in metres; 0 if it is not known.
struct LengthUnit {
  std::string_view name = unknown_unit;
  double metres = 0;
};
[[nodiscard]] LengthUnit length_unit_named(std::string_view name);

/// What a file tells of its cells besides their values.
struct Placement {
  std::optional<MapFrame> frame = {};
  std::optional<Spacing> spacing = {};
  /// The files that hold the cells, where the input only names them.
  std::vector<std::string> other_inputs = {};
};

}  // namespace gridsolve::io
