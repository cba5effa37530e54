#pragma once

#include "io/images/tiff/tiff_file.hpp"
#include "io/images/tiff/tiff_layout.hpp"
#include "io/raster/raster.hpp"

namespace gridsolve::io {

/// Hands `sink` one band of the current directory, a strip or tile at a time. Blocks that lie
/// outside the file, or are too short for their pixels, throw `Error` before anything is allocated.
void put_tiff_band(const TiffFile& file, const TiffLayout& layout, unsigned band, RasterSink& sink);

}  // namespace gridsolve::io
