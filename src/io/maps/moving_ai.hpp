#pragma once

#include "io/raster/raster.hpp"

namespace gridsolve::io {

/// Decodes a map of the Moving AI benchmarks. Ground (. and G) and swamp (S) are 1; out of bounds
/// (@ and O), trees (T) and water (W) are 0.
void decode_moving_ai(const Decoding& decoding);

}  // namespace gridsolve::io
