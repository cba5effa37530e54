#include "io/arrays/npy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include "io/arrays/npy_header.hpp"
#include "io/raster/checks.hpp"

namespace gridsolve::io {
namespace {

using Shape = std::vector<std::uint64_t>;

std::string shape_text(const Shape& shape) {
  std::string text;
  for (const std::uint64_t length : shape) {
    text += fmt::format("{}{}", text.empty() ? "" : " x ", length);
  }
  return text;
}

/// The lengths as pages, rows and columns.
Shape three_axes(const Shape& stored) {
  if (std::count(stored.begin(), stored.end(), 0) > 0) {
    throw Error(fmt::format("this array has the shape {}, so it has no cells", shape_text(stored)));
  }
  Shape shape = stored;
  for (auto axis = shape.begin(); shape.size() > 2 && axis != shape.end();) {
    axis = *axis == 1 ? shape.erase(axis) : axis + 1;
  }
  if (shape.size() > 3) {
    throw Error(fmt::format("this array has the shape {}; save a slice of it that has two axes",
                            shape_text(stored)));
  }
  while (shape.size() < 2) shape.push_back(1);
  if (shape.size() == 2) shape.insert(shape.begin(), 1);
  return shape;
}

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

/// In Fortran order the page changes fastest, then the row. A band of columns gives a run a row.
void put_column_bands(ByteSource& source, const Raster& raster, std::uint64_t page,
                      std::uint64_t pages, RasterSink& sink) {
  constexpr std::uint64_t band_bytes = std::uint64_t{16} << 20;
  constexpr std::uint64_t cached_columns = 256;
  const std::size_t size = raster.sample.bits / 8;
  const std::uint64_t column_bytes = pages * raster.rows * size;
  const std::size_t band_columns = std::clamp<std::uint64_t>(
      band_bytes / column_bytes, 1, std::min<std::uint64_t>(raster.columns, cached_columns));
  const std::unique_ptr<char[]> band(new char[band_columns * column_bytes]);
  std::vector<char> run(band_columns * size);
  for (std::size_t column = 0; column < raster.columns; column += band_columns) {
    const std::size_t count = std::min(band_columns, raster.columns - column);
    source.read(band.get(), count * column_bytes);
    for (std::size_t row = 0; row < raster.rows; ++row) {
      gather(band.get() + (row * pages + page) * size, column_bytes, count, size, run.data());
      sink.put({run.data(), count, row, column});
    }
  }
}

}  // namespace

void decode_npy(ByteSource& source, std::optional<std::size_t> page, RasterSink& sink) {
  const NpyHeader header = read_npy_header(source);
  const Shape shape = three_axes(header.shape);
  const std::uint64_t pages = shape[0];
  Raster raster = sized_raster(shape[1], shape[2]);
  raster.sample = header.sample;
  check_page(page, pages, raster);
  const std::uint64_t row_bytes = raster.bytes_for(raster.columns);
  const std::uint64_t page_bytes = row_bytes * raster.rows;
  if (pages > std::numeric_limits<std::uint64_t>::max() / page_bytes) {
    fail_too_short(npy_kind, raster);
  }
  source.require(pages * page_bytes, raster);

  sink.begin(raster);
  if (header.is_fortran_order) {
    put_column_bands(source, raster, page.value_or(0), pages, sink);
  } else {
    source.skip(page.value_or(0) * page_bytes);
    put_stored_rows(source, raster, row_bytes, RowOrder::top_down, sink);
    source.skip((pages - 1 - page.value_or(0)) * page_bytes);
  }
}

void decode_npy(const Decoding& decoding) {
  InputBytes source(decoding.input, npy_kind);
  decode_npy(source, decoding.page, decoding.sink);
  if (source.peek(npy_magic.size()).starts_with(npy_magic)) {
    decoding.warnings.emplace_back("the file holds several arrays, and only the first is read");
  }
}

}  // namespace gridsolve::io
