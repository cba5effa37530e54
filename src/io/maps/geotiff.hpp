#pragma once

#include <cstdint>
#include <vector>

#include "io/input.hpp"
#include "io/maps/map_frame.hpp"

namespace gridsolve::io {

namespace geotiff_tag {
inline constexpr std::uint32_t pixel_scale = 33550;
inline constexpr std::uint32_t tie_points = 33922;
inline constexpr std::uint32_t matrix = 34264;
inline constexpr std::uint32_t key_directory = 34735;
inline constexpr std::uint32_t key_numbers = 34736;
inline constexpr std::uint32_t key_text = 34737;
}  // namespace geotiff_tag

/// The contents of those tags; each is empty where a file lacks it.
struct GeoTags {
  std::vector<double> pixel_scale;
  std::vector<double> tie_points;
  std::vector<double> matrix;
  GeoKeys keys;
};

/// Where the tags put their image. It has no frame if they do not say.
[[nodiscard]] Placement geotiff_placement(const GeoTags& tags, Doubts& doubts);

/// The tags that put an image in `frame`.
[[nodiscard]] GeoTags geotiff_tags(const MapFrame& frame);

}  // namespace gridsolve::io
