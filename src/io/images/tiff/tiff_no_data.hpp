#pragma once

#include <optional>

#include "io/images/tiff/tiff_images.hpp"
#include "io/images/tiff/tiff_layout.hpp"

namespace gridsolve::io {

/// Gives `layout` the no-data value of the current directory, which is that of `image`. Returns
/// the cells of `band` that are not marked as no-data in another way, if there is such a mark: a
/// mask, an alpha band, or a value for each band.
[[nodiscard]] std::optional<BitMask> read_tiff_no_data(TiffFile& file, const TiffImage& image,
                                                       unsigned band, TiffLayout& layout);

}  // namespace gridsolve::io
