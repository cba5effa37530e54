#pragma once

#include "io/decode.hpp"
#include "io/raster/raster.hpp"

namespace gridsolve::io {

/// Decodes the picture that a ROS map's YAML file names. With `MapCells::free_or_blocked`, a cell
/// is 1 where the map server calls it free, and 0 where it is occupied or unknown.
void decode_ros(const Decoding& decoding, MapCells cells);

}  // namespace gridsolve::io
