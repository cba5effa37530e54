#include "io/arrays/stored_array.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

#include "io/raster/checks.hpp"
#include "io/raster/stack.hpp"

namespace gridsolve::io {
namespace {

/// A number for each `StoredAxis::Role`.
using ByRole = std::array<std::uint64_t, 5>;

/// Copies `count` values of `size` bytes that lie `stride` bytes apart.
void gather(const char* from, std::size_t stride, std::size_t count, std::size_t size, char* to) {
  // A size that is known when compiling makes each copy one move.
  const auto copy = [&](std::size_t fixed_size) {
    for (std::size_t index = 0; index < count; ++index) {
      std::memcpy(to + index * fixed_size, from + index * stride, fixed_size);
    }
  };
  switch (size) {
    case 1:
      return copy(1);
    case 2:
      return copy(2);
    case 4:
      return copy(4);
    case 8:
      return copy(8);
    default:
      return copy(size);
  }
}

/// The cells that are read. Places are in bytes, counted as their source does.
class StoredCells {
 public:
  StoredCells(ByteSource& source, const Raster& raster, std::uint64_t first, const ByRole& strides)
      : source_(source),
        raster_(raster),
        size_(raster.bytes_for(1)),
        first_(first),
        column_stride_(strides[StoredAxis::column]),
        row_stride_(strides[StoredAxis::row]),
        plane_stride_(strides[StoredAxis::plane]) {}

  void put(RasterSink& sink) {
    if ((row_stride_ < column_stride_ && raster_.rows > 1) ||
        (plane_stride_ < column_stride_ && raster_.planes > 1)) {
      return put_column_bands(sink);
    }
    for (std::size_t plane = 0; plane < raster_.planes; ++plane) put_rows(plane, sink);
  }

 private:
  void read(std::uint64_t offset, char* bytes, std::size_t count) {
    source_.skip(first_ + offset - source_.position());
    source_.read(bytes, count);
  }

  void put_rows(std::size_t plane, RasterSink& sink) {
    constexpr std::uint64_t piece_bytes = std::uint64_t{64} << 10;
    const std::size_t at_once =
        std::clamp<std::uint64_t>(piece_bytes / row_stride_, 1, raster_.rows);
    const std::uint64_t row_span = (raster_.columns - 1) * column_stride_ + size_;
    const std::unique_ptr<char[]> piece(new char[(at_once - 1) * row_stride_ + row_span]);
    const std::unique_ptr<char[]> run(new char[raster_.columns * size_]);
    for (std::size_t top = 0; top < raster_.rows; top += at_once) {
      const std::size_t rows = std::min(at_once, raster_.rows - top);
      read(plane * plane_stride_ + top * row_stride_, piece.get(),
           (rows - 1) * row_stride_ + row_span);
      for (std::size_t row = 0; row < rows; ++row) {
        const char* pixels = piece.get() + row * row_stride_;
        if (column_stride_ != size_) {
          gather(pixels, column_stride_, raster_.columns, size_, run.get());
          pixels = run.get();
        }
        sink.put({.pixels = pixels, .count = raster_.columns, .row = top + row, .plane = plane});
      }
    }
  }

  /// Where the column changes slowest, a band of columns gives a run for each row.
  void put_column_bands(RasterSink& sink) {
    const std::size_t planes = raster_.planes;
    constexpr std::uint64_t band_bytes = std::uint64_t{64} << 20;
    constexpr std::uint64_t cached_columns = 256;
    // Columns that lie a power of two apart would fight for the same lines of the cache.
    constexpr std::uint64_t padding = 64;
    const std::uint64_t span =
        (planes - 1) * plane_stride_ + (raster_.rows - 1) * row_stride_ + size_;
    const std::size_t at_once = std::clamp<std::uint64_t>(
        band_bytes / span, 1, std::min<std::uint64_t>(raster_.columns, cached_columns));
    const std::unique_ptr<char[]> band(new char[at_once * (span + padding)]);
    std::vector<char> run(at_once * size_);
    for (std::size_t left = 0; left < raster_.columns; left += at_once) {
      const std::size_t count = std::min(at_once, raster_.columns - left);
      for (std::size_t column = 0; column < count; ++column) {
        read((left + column) * column_stride_, band.get() + column * (span + padding), span);
      }
      for (std::size_t row = 0; row < raster_.rows; ++row) {
        for (std::size_t plane = 0; plane < planes; ++plane) {
          gather(band.get() + row * row_stride_ + plane * plane_stride_, span + padding, count,
                 size_, run.data());
          sink.put({run.data(), count, row, left, 1, plane});
        }
      }
    }
  }

  ByteSource& source_;
  const Raster& raster_;
  std::size_t size_;
  std::uint64_t first_;
  std::uint64_t column_stride_;
  std::uint64_t row_stride_;
  std::uint64_t plane_stride_;
};

}  // namespace

void put_stored_array(ByteSource& source, const std::vector<StoredAxis>& axes, Raster raster,
                      const Decoding& decoding) {
  constexpr std::uint64_t most_bytes = std::uint64_t{1} << 62;
  ByRole lengths = {1, 1, 1, 1, 1};
  for (const StoredAxis axis : axes) lengths[axis.role] = axis.length;
  const Raster sized = sized_raster(lengths[StoredAxis::row], lengths[StoredAxis::column]);
  raster.rows = sized.rows;
  raster.columns = sized.columns;
  std::uint64_t bytes = raster.bytes_for(1);
  ByRole strides;
  strides.fill(bytes);
  for (const StoredAxis axis : axes) {
    if (axis.length == 0) fail_corrupt(source.kind(), "one of its axes has no length");
    if (axis.length > most_bytes / bytes) fail_too_short(source.kind(), raster);
    strides[axis.role] = bytes;
    bytes *= axis.length;
  }

  const StackShape shape{lengths[StoredAxis::plane], lengths[StoredAxis::time],
                         lengths[StoredAxis::channel]};
  const StackPart part = choose_part(shape, raster, decoding);
  raster.planes = part.planes;
  raster.is_chosen_channel = shape.channels > 1;
  if (std::optional<MapFrame>& frame = raster.placement.frame) {
    frame->corner = frame->locate({0, 0, static_cast<double>(part.first_plane)});
  }
  source.require(bytes, raster);
  const std::uint64_t start = source.position();
  const std::uint64_t first = start + part.first_plane * strides[StoredAxis::plane] +
                              part.moment * strides[StoredAxis::time] +
                              part.channel * strides[StoredAxis::channel];
  decoding.sink.begin(raster);
  StoredCells(source, raster, first, strides).put(decoding.sink);
  source.skip(start + bytes - source.position());
}

}  // namespace gridsolve::io
