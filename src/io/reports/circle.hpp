#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gridsolve/circle.hpp"
#include "gridsolve/maps.hpp"
#include "gridsolve/sphere.hpp"
#include "io/maps/map_frame.hpp"

namespace gridsolve::io {

/// As `RegionCircles`, in three dimensions.
struct RegionSpheres {
  std::int64_t label = 0;
  std::vector<Sphere> spheres;
};

/// The answer for one mask or volume.
template <class Region>
struct RegionReport {
  /// Without labels, one region holds all circles or spheres.
  std::vector<Region> regions;
  bool has_labels = false;
  CircleModel model = CircleModel::corner;
  std::optional<MapFrame> frame = {};
  /// That of the radii, where the file has one. It is empty if the user has chosen another.
  std::optional<std::string> unit = {};
  /// Adds the diameters. With labels, it has an entry for each region.
  std::optional<std::vector<RegionDetails>> details = {};
  std::optional<ThicknessSummary> thickness = {};
};

using CircleReport = RegionReport<RegionCircles>;
using SphereReport = RegionReport<RegionSpheres>;

/// The contest's line `x y R`, for at most one circle.
[[nodiscard]] std::string circle_contest_text(const CircleReport& report);

/// A table for people to read, with numbers rounded to ten digits.
template <class Region>
[[nodiscard]] std::string circle_text(const RegionReport<Region>& report);

/// One object, with no newline.
template <class Region>
[[nodiscard]] std::string circle_json(const RegionReport<Region>& report);

/// The header and then a line for each circle or sphere, with no newlines. `always_map_columns`
/// keeps the columns the same whether or not the input is a map.
template <class Region>
[[nodiscard]] std::vector<std::string> circle_csv(const RegionReport<Region>& report,
                                                  bool always_map_columns = false);

}  // namespace gridsolve::io
