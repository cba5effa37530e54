#pragma once

#include "io/raster/raster.hpp"

namespace gridsolve::io {

/// Decodes the one array of a NumPy archive, inflating it piece by piece.
void decode_npz(const Decoding& decoding);

}  // namespace gridsolve::io
