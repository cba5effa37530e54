#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "io/images/tiff/tiff_file.hpp"
#include "io/raster/raster.hpp"

namespace gridsolve::io {

/// How the image of one directory is stored.
struct TiffLayout {
  /// One band of it, with alpha if there is any.
  Raster raster;
  std::uint16_t compression = COMPRESSION_NONE;
  bool zero_is_white = false;
  /// The samples of a pixel in the file, which may be more than the raster's channels.
  unsigned samples = 1;
  /// How many rasters the samples make: 1, unless they are neither colours nor alpha.
  unsigned bands = 1;
  /// The sample that is alpha, where the raster does not hold it.
  std::optional<unsigned> alpha_band = {};
  /// Whether each sample has blocks of its own.
  bool has_planes = false;
  /// A block is a tile or a strip.
  bool is_tiled = false;
  std::size_t block_rows = 0;
  std::size_t block_columns = 0;

  [[nodiscard]] std::uint64_t block_row_bytes() const {
    return (std::uint64_t{block_columns} * (has_planes ? 1 : samples) * raster.sample.bits + 7) / 8;
  }
};

/// The number of bands of the current directory, even if its image cannot be read.
[[nodiscard]] unsigned count_tiff_bands(const TiffFile& file);

/// Describes the current directory. Throws `Error` for a kind of image that is not read.
[[nodiscard]] TiffLayout read_tiff_layout(const TiffFile& file);

}  // namespace gridsolve::io
