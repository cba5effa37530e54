#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gridsolve/circle.hpp"
#include "io/maps/map_frame.hpp"

namespace gridsolve::io {

/// The answer for one mask.
struct CircleReport {
  /// Without labels, one region holds all circles.
  std::vector<RegionCircles> regions;
  bool has_labels = false;
  CircleModel model = CircleModel::corner;
  std::optional<MapFrame> frame = {};
  /// That of the radii, where the file has one. It is empty if the user has chosen another.
  std::optional<std::string> unit = {};
};

/// The contest's line `x y R`, for at most one circle.
[[nodiscard]] std::string circle_contest_text(const CircleReport& report);

/// A table for people to read, with numbers rounded to ten digits.
[[nodiscard]] std::string circle_text(const CircleReport& report);

/// One object, with no newline.
[[nodiscard]] std::string circle_json(const CircleReport& report);

/// The header and then a line for each circle, with no newlines. `always_map_columns` keeps the
/// columns the same for a mask that is no map.
[[nodiscard]] std::vector<std::string> circle_csv(const CircleReport& report,
                                                  bool always_map_columns = false);

}  // namespace gridsolve::io
