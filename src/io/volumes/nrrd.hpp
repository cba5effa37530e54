#pragma once

#include "io/raster/raster.hpp"

namespace gridsolve::io {

/// Decodes NRRD that is raw, gzipped or text, with its cells after the header or in a file beside
/// it.
void decode_nrrd(const Decoding& decoding);

}  // namespace gridsolve::io
