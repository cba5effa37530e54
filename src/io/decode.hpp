#pragma once

#include "io/format.hpp"
#include "io/raster/raster.hpp"

namespace gridsolve::io {

/// What the cells of a map with a rule of its own become.
enum class MapCells { free_or_blocked, picture_values };

/// Runs the decoder of a format that is not text.
void decode(Format format, const Decoding& decoding, MapCells cells = MapCells::picture_values);

}  // namespace gridsolve::io
