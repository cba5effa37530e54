#pragma once

#include <cstddef>
#include <optional>

#include "io/raster/bytes.hpp"
#include "io/raster/raster.hpp"

namespace gridsolve::io {

/// Decodes a NumPy array of real numbers. Axes of length 1 are dropped while more than two are
/// left; then one axis is a column, and the first of three counts the pages.
void decode_npy(ByteSource& source, std::optional<std::size_t> page, RasterSink& sink);
void decode_npy(const Decoding& decoding);

}  // namespace gridsolve::io
