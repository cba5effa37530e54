#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "io/images/tiff/tiff_file.hpp"

namespace gridsolve::io {

struct TiffImage {
  std::uint64_t directory = 0;
  unsigned bands = 1;
  /// The directory of a mask that marks its no-data cells, as GDAL writes one.
  std::optional<std::uint64_t> mask_directory = {};
  /// A reduced copy is listed only where the file has nothing else.
  bool is_reduced = false;
};

/// The images at full size, at least one. The walk ends early once they hold the band that is
/// `last_band` when all bands are counted from 0.
[[nodiscard]] std::vector<TiffImage> list_tiff_images(TiffFile& file,
                                                      std::optional<std::uint64_t> last_band);

}  // namespace gridsolve::io
