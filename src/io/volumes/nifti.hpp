#pragma once

#include "io/raster/raster.hpp"

namespace gridsolve::io {

/// Decodes NIfTI-1 or NIfTI-2, plain or gzipped. A `.hdr` has its cells in the `.img` beside it.
void decode_nifti(const Decoding& decoding);

}  // namespace gridsolve::io
