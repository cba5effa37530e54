#pragma once

#include "io/raster/bytes.hpp"
#include "io/raster/raster.hpp"

namespace gridsolve::io {

/// Expands a BMP's run-length coded indices of 4 or 8 bits into bytes. Skipped pixels get index 0.
void put_bmp_runs(ByteSource& source, const Raster& raster, unsigned bits, RowOrder order,
                  RasterSink& sink);

}  // namespace gridsolve::io
