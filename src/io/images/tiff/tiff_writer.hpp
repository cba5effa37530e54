#pragma once

#include <string>

#include "io/write_map.hpp"

namespace gridsolve::io {

/// Writes a grid as doubles, and as a GeoTIFF if it lies on a map. Writes a volume as a stack of
/// floats. Any other spacing is stated as ImageJ does.
void write_tiff(const std::string& path, const ValueMap& map);

}  // namespace gridsolve::io
