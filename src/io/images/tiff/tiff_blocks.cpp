#include "io/images/tiff/tiff_blocks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <memory>
#include <vector>

#include "core/elements.hpp"
#include "io/raster/checks.hpp"
#include "io/raster/samples.hpp"

namespace gridsolve::io {
namespace {

constexpr std::uint64_t mebibyte = 1 << 20;
/// Larger strips are decoded row by row, which is a little slower.
constexpr std::uint64_t most_whole_strip_bytes = 16 * mebibyte;
constexpr std::uint64_t max_block_bytes = 4096 * mebibyte;

/// The most bytes that one byte of a block can stand for.
std::uint64_t best_ratio(const TiffLayout& layout) {
  switch (layout.compression) {
    case COMPRESSION_NONE:
      return 1;
    case COMPRESSION_PACKBITS:
      return 64;
    case COMPRESSION_LZW:
      return best_lzw_ratio;
    case COMPRESSION_DEFLATE:
    case COMPRESSION_ADOBE_DEFLATE:
      return best_deflate_ratio;
    case COMPRESSION_JPEG:
    case COMPRESSION_LZMA:
    case COMPRESSION_ZSTD:
      return 32768;  // Zstandard's 128 KiB from 4 bytes; the other two stay below it.
    case COMPRESSION_CCITTRLE:
    case COMPRESSION_CCITTFAX3:
    case COMPRESSION_CCITTFAX4:
      return 8 * layout.block_row_bytes();  // A bit for a row.
    default:
      return std::numeric_limits<std::uint64_t>::max();
  }
}

/// A strip or tile, without what lies outside the image.
struct Block {
  std::uint32_t index;
  std::size_t top;
  std::size_t left;
  std::size_t rows;
  std::size_t columns;
};

class BandReader {
 public:
  BandReader(const TiffFile& file, const TiffLayout& layout, unsigned band)
      : file_(file),
        layout_(layout),
        band_(band),
        row_bytes_(layout.block_row_bytes()),
        across_((layout.raster.columns + layout.block_columns - 1) / layout.block_columns),
        count_(across_ * ((layout.raster.rows + layout.block_rows - 1) / layout.block_rows)),
        planes_(layout.has_planes ? layout.raster.channels() : 1),
        is_mixed_(planes_ > 1 || (!layout.has_planes && layout.samples > layout.raster.channels())),
        by_row_(!layout.is_tiled && planes_ == 1 &&
                layout.block_rows > most_whole_strip_bytes / row_bytes_) {}

  void put(RasterSink& sink) {
    const std::size_t held_rows = by_row_ ? 1 : layout_.block_rows;
    for (std::uint64_t index = 0; index < count_; ++index) check(block(index));
    if (held_rows > max_block_bytes / row_bytes_) {
      throw Error(
          fmt::format("this TIFF's strips or tiles pass the limit of {} MiB; save it with "
                      "smaller ones",
                      max_block_bytes / mebibyte));
    }
    Raster raster = layout_.raster;
    if (is_mixed_) raster.white = white_sample(raster);
    if (is_mixed_) raster.sample.bits = 8 * element_size(raster.sample.type);
    sink.begin(raster);
    for (unsigned plane = 0; plane < planes_; ++plane) {
      decoded_.emplace_back(new char[held_rows * row_bytes_]);
    }
    for (std::uint64_t index = 0; index < count_; ++index) put_block(block(index), sink);
  }

 private:
  [[nodiscard]] Block block(std::uint64_t index) const {
    const std::size_t top = index / across_ * layout_.block_rows;
    const std::size_t left = index % across_ * layout_.block_columns;
    return {static_cast<std::uint32_t>(index), top, left,
            std::min(layout_.block_rows, layout_.raster.rows - top),
            std::min(layout_.block_columns, layout_.raster.columns - left)};
  }

  [[nodiscard]] std::uint16_t stored_plane(unsigned plane) const {
    return layout_.has_planes ? band_ + plane : 0;
  }

  [[nodiscard]] std::uint32_t stored_index(const Block& block, unsigned plane) const {
    return stored_plane(plane) * count_ + block.index;
  }

  /// GDAL's sparse files leave out blocks that are all no-data.
  [[nodiscard]] bool is_left_out(std::uint32_t index) const {
    return libtiff().block_offset(file_.handle(), index) == 0;
  }

  void check(const Block& block) {
    const std::uint64_t rows = layout_.is_tiled ? layout_.block_rows : block.rows;
    for (unsigned plane = 0; plane < planes_; ++plane) {
      const std::uint32_t index = stored_index(block, plane);
      if (is_left_out(index)) {
        is_mixed_ = true;
        continue;
      }
      const std::uint64_t offset = libtiff().block_offset(file_.handle(), index);
      const std::uint64_t bytes = libtiff().block_bytes(file_.handle(), index);
      if (static_cast<double>(bytes) * static_cast<double>(best_ratio(layout_)) <
          static_cast<double>(rows) * static_cast<double>(row_bytes_)) {
        fail_too_short(tiff_kind, layout_.raster);
      }
      if (offset > file_.size() || bytes > file_.size() - offset) file_.fail_at_end();
    }
  }

  /// Decodes a whole block, or with `by_row_` its row `row`.
  void decode(const Block& block, unsigned plane, std::size_t row) {
    char* const bytes = decoded_[plane].get();
    const std::uint32_t index = stored_index(block, plane);
    const std::size_t rows = by_row_ ? 1 : layout_.is_tiled ? layout_.block_rows : block.rows;
    const auto size = static_cast<tmsize_t>(rows * row_bytes_);
    is_empty_[plane] = is_left_out(index);
    if (is_empty_[plane]) return;
    if (by_row_) {
      file_.check(libtiff().read_row(file_.handle(), bytes, block.top + row, stored_plane(plane)) >
                  0);
    } else {
      const auto read = layout_.is_tiled ? libtiff().read_tile : libtiff().read_strip;
      file_.check(read(file_.handle(), index, bytes, size) == size);
    }
  }

  /// Brings the raster's channels side by side, from planes, from among other samples, or from a
  /// block that is left out.
  const void* gather_channels(std::size_t row_offset, std::size_t count) {
    const SampleCoding& coding = layout_.raster.sample;
    const std::size_t channels = layout_.raster.channels();
    const std::vector<NoData>& no_data = layout_.raster.no_data;
    const std::size_t stride = layout_.has_planes ? 1 : layout_.samples;
    return visit_element_type(coding.type, [&](auto zero) -> const void* {
      using T = decltype(zero);
      T* const pixels = gathered_.room_for<T>(count * channels);
      for (std::size_t channel = 0; channel < channels; ++channel) {
        const std::size_t plane = layout_.has_planes ? channel : 0;
        if (is_empty_[plane]) {
          const T fill = no_data.empty() ? zero : no_data[0].as<T>();
          for (std::size_t at = 0; at < count; ++at) pixels[at * channels + channel] = fill;
          continue;
        }
        const char* const row = decoded_[plane].get() + row_offset;
        const T* const samples =
            static_cast<const T*>(widen_samples(row, count * stride, coding, widened_)) +
            (layout_.has_planes ? 0 : band_ + channel);
        for (std::size_t at = 0; at < count; ++at) {
          pixels[at * channels + channel] = samples[at * stride];
        }
      }
      return pixels;
    });
  }

  void put_block(const Block& block, RasterSink& sink) {
    for (std::size_t row = 0; row < block.rows; ++row) {
      if (row == 0 || by_row_) {
        for (unsigned plane = 0; plane < planes_; ++plane) decode(block, plane, row);
      }
      const std::size_t offset = by_row_ ? 0 : row * row_bytes_;
      sink.put({is_mixed_ ? gather_channels(offset, block.columns) : decoded_[0].get() + offset,
                block.columns, block.top + row, block.left});
    }
  }

  const TiffFile& file_;
  const TiffLayout& layout_;
  unsigned band_;
  std::uint64_t row_bytes_;
  std::uint64_t across_;
  /// The blocks of one plane.
  std::uint64_t count_;
  unsigned planes_;
  /// Whether stored rows differ from the raster's in more than padding.
  bool is_mixed_;
  bool by_row_;
  std::vector<std::unique_ptr<char[]>> decoded_;
  /// Whether each plane's block is left out.
  std::array<bool, 4> is_empty_{};
  Scratch widened_;
  Scratch gathered_;
};

}  // namespace

void put_tiff_band(const TiffFile& file, const TiffLayout& layout, unsigned band,
                   RasterSink& sink) {
  BandReader(file, layout, band).put(sink);
}

}  // namespace gridsolve::io
