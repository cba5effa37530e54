#pragma once

#include "io/raster/bytes.hpp"
#include "io/raster/raster.hpp"

namespace gridsolve::io {

/// Decodes a NumPy array of real numbers. Axes of length 1 are dropped while more are left than a
/// grid or a volume has. Then one axis is a column, and one too many counts pages or moments.
void decode_npy(ByteSource& source, const Decoding& decoding);
void decode_npy(const Decoding& decoding);

}  // namespace gridsolve::io
