#pragma once

#include "io/raster/raster.hpp"

// Each streams its pixels into the sink, and throws `Error` for a file that it cannot read whole.

namespace gridsolve::io {

/// Every depth and colour type. Greys of fewer than 8 bits are spread over 0 to 255.
void decode_png(const Decoding& decoding);
/// Overviews are not pages, and each band of a multi-band image is one. A channel or a volume is
/// chosen by the axes that ImageJ, OME or tifffile describe.
void decode_tiff(const Decoding& decoding);
/// PBM, PGM and PPM, plain or raw, and PAM and PFM. In a PBM, white is 255.
void decode_netpbm(const Decoding& decoding);
void decode_jpeg(const Decoding& decoding);
void decode_bmp(const Decoding& decoding);
/// A page is what an animation shows once that frame is drawn.
void decode_gif(const Decoding& decoding);

}  // namespace gridsolve::io
