#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gridsolve/circle.hpp"

namespace gridsolve::io {

struct MapPoint {
  double x = 0;
  double y = 0;
};

/// A GeoTIFF's coordinate system as the file stores it, so that it can be written again.
struct GeoKeys {
  std::vector<std::uint16_t> directory;
  std::vector<double> numbers;
  std::string text;
};

/// Where a grid lies on a map.
struct MapFrame {
  /// The top left corner of the first cell.
  MapPoint corner;
  MapPoint column_step;
  MapPoint row_step;
  /// The unit of lengths on the map, such as "m".
  std::string unit;
  /// Such as "EPSG:32633"; empty if the file names none.
  std::string crs = {};
  /// Why the steps are no lengths of a rectangular cell; empty if they are.
  std::string why_no_lengths = {};
  GeoKeys geo_keys = {};

  /// The place of a point that is given in cells from the top left corner.
  [[nodiscard]] MapPoint locate(double x, double y) const;
  /// The place of a centre of `model`.
  [[nodiscard]] MapPoint locate(double x, double y, CircleModel model) const;
  [[nodiscard]] PixelSize pixel_size() const;
};

}  // namespace gridsolve::io
