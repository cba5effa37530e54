#include "io/maps/geotiff.hpp"

#include <fmt/format.h>

#include <cmath>
#include <string>

#include "io/raster/header_text.hpp"

// The keys and codes are those of the OGC GeoTIFF standard, 1.1.

namespace gridsolve::io {
namespace {

enum Key : std::uint16_t {
  model_type = 1024,
  raster_type = 1025,
  geographic_crs = 2048,
  projected_crs = 3072,
  projection = 3074,
  projection_method = 3075,
  linear_unit = 3076
};

constexpr std::uint16_t projected_model = 1;
constexpr std::uint16_t geographic_model = 2;
constexpr std::uint16_t pixel_is_point = 2;
constexpr std::uint16_t user_defined = 32767;
constexpr std::size_t tie_point_size = 6;
constexpr std::size_t matrix_size = 16;

/// The value of a key that is one short; 0 if there is none.
std::uint16_t key_value(const GeoKeys& keys, Key key) {
  // After a header of the same size, each entry is: key, the tag that holds it, count, value.
  constexpr std::size_t entry_size = 4;
  const std::vector<std::uint16_t>& entries = keys.directory;
  for (std::size_t at = entry_size; at + entry_size <= entries.size(); at += entry_size) {
    if (entries[at] == key && entries[at + 1] == 0) return entries[at + 3];
  }
  return 0;
}

/// A file may leave its unit to the EPSG register. These well-known systems are all in metres.
bool is_in_metres(std::uint16_t crs) {
  struct Range {
    std::uint16_t first;
    std::uint16_t last;
  };
  constexpr Range ranges[] = {
      {2056, 2056},    // Switzerland
      {2154, 2154},    // France
      {2193, 2193},    // New Zealand
      {3031, 3031},    // Antarctica
      {3034, 3035},    // Europe
      {3395, 3395},    // Mercator
      {3413, 3413},    // The Arctic
      {3577, 3577},    // Australia
      {3857, 3857},    // Web Mercator
      {5070, 5070},    // The contiguous United States
      {6933, 6933},    // EASE-Grid 2.0
      {25828, 25838},  // ETRS89 / UTM
      {26901, 26923},  // NAD83 / UTM
      {27700, 27700},  // Great Britain
      {28992, 28992},  // The Netherlands
      {31466, 31469},  // Germany
      {32601, 32661},  // WGS 84 / UTM and UPS north
      {32701, 32761},  // WGS 84 / UTM and UPS south
  };
  for (const Range range : ranges) {
    if (crs >= range.first && crs <= range.last) return true;
  }
  return false;
}

/// ESRI's programs describe a system in words, and end with its unit: UNIT["Meter",1.0].
std::string_view unit_in_words(std::string_view text) {
  const std::size_t last = text.rfind("UNIT[\"");
  if (text.find("PROJCS[") == text.npos || last == text.npos) return unknown_unit;
  const std::string_view name = text_between(text.substr(last), "\"", "\"");
  return name == "Foot_US" ? "US survey ft" : length_unit_named(name).name;
}

/// Only the model type says so for certain, but ESRI's programs leave that undefined.
bool is_geographic(const GeoKeys& keys) {
  const std::uint16_t model = key_value(keys, model_type);
  if (model == projected_model || model == geographic_model) return model == geographic_model;
  const auto mentions = [&](std::string_view word) {
    return keys.text.find(word) != std::string::npos;
  };
  const bool is_projected = key_value(keys, projected_crs) != 0 ||
                            key_value(keys, projection) != 0 ||
                            key_value(keys, projection_method) != 0 || mentions("PROJCS[");
  return !is_projected && (key_value(keys, geographic_crs) != 0 || mentions("GEOGCS["));
}

std::string_view unit_of(const GeoKeys& keys) {
  switch (key_value(keys, linear_unit)) {
    case 9001:
      return "m";
    case 9002:
      return "ft";
    case 9003:
      return "US survey ft";
    case 9036:
      return "km";
    case 0:
      if (is_in_metres(key_value(keys, projected_crs))) return "m";
      [[fallthrough]];
    default:
      return unit_in_words(keys.text);
  }
}

/// The shift in cells from the corner of the first cell to the point that the tags call 0, 0.
double raster_origin(const GeoKeys& keys) {
  return key_value(keys, raster_type) == pixel_is_point ? 0.5 : 0;
}

std::optional<MapFrame> frame_in(const GeoTags& tags) {
  MapFrame frame;
  MapPoint tied;
  if (tags.pixel_scale.size() >= 2 && tags.tie_points.size() >= tie_point_size) {
    const std::vector<double>& tie = tags.tie_points;
    tied = {tie[0], tie[1]};
    frame.corner = {tie[3], tie[4]};
    frame.column_step = {tags.pixel_scale[0], 0};
    frame.row_step = {0, -tags.pixel_scale[1]};
  } else if (tags.matrix.size() == matrix_size) {
    const std::vector<double>& matrix = tags.matrix;
    frame.corner = {matrix[3], matrix[7]};
    frame.column_step = {matrix[0], matrix[4]};
    frame.row_step = {matrix[1], matrix[5]};
  } else {
    return std::nullopt;
  }
  const double origin = raster_origin(tags.keys);
  frame.corner = frame.locate({-tied.x - origin, -tied.y - origin});
  const bool is_usable = std::isnormal(length_of(frame.column_step)) &&
                         std::isnormal(length_of(frame.row_step)) &&
                         std::isfinite(frame.corner.x) && std::isfinite(frame.corner.y);
  return is_usable ? std::optional(frame) : std::nullopt;
}

bool is_skewed(const MapFrame& frame) {
  // Wide enough for a rotation whose numbers were rounded to six digits.
  constexpr double tolerance = 1e-5;
  return std::abs(cosine_between(frame.column_step, frame.row_step)) > tolerance;
}

}  // namespace

Placement geotiff_placement(const GeoTags& tags, Doubts& doubts) {
  std::optional<MapFrame> frame = frame_in(tags);
  if (!frame) {
    if (!tags.tie_points.empty() || !tags.matrix.empty() || !tags.pixel_scale.empty()) {
      doubts.warn("place",
                  "this GeoTIFF has neither a usable scale with a tie point nor a matrix, so it "
                  "counts as a plain picture; `gdalwarp` gives it a regular grid");
    }
    return {};
  }
  if (tags.matrix.empty() && frame->row_step.y > 0) {
    doubts.warn(
        "place",
        "this GeoTIFF's y scale is negative, so map_y grows downwards; some programs ignore "
        "that sign");
  }
  const GeoKeys& keys = tags.keys;
  const std::uint16_t crs = key_value(keys, is_geographic(keys) ? geographic_crs : projected_crs);
  if (crs != 0 && crs != user_defined) frame->crs = fmt::format("EPSG:{}", crs);
  frame->geo_keys = keys;
  Spacing spacing = spacing_of(*frame, unit_of(keys));
  if (is_geographic(keys)) {
    spacing.why_no_lengths = "this map is in degrees, which are not lengths";
  } else if (is_skewed(*frame)) {
    spacing.why_no_lengths = "this map's cells are skewed";
  }
  return {frame, spacing};
}

GeoTags geotiff_tags(const MapFrame& frame) {
  const double origin = raster_origin(frame.geo_keys);
  const MapPoint tied = frame.locate({origin, origin});
  const MapPoint column = frame.column_step;
  const MapPoint row = frame.row_step;
  if (column.y == 0 && row.x == 0 && column.x > 0 && row.y < 0) {
    return {{column.x, -row.y, 0}, {0, 0, 0, tied.x, tied.y, 0}, {}, frame.geo_keys};
  }
  return {{},
          {},
          {column.x, row.x, 0, tied.x, column.y, row.y, 0, tied.y, 0, 0, 0, 0, 0, 0, 0, 1},
          frame.geo_keys};
}

}  // namespace gridsolve::io
