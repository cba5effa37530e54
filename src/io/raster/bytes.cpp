#include "io/raster/bytes.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include "core/counted.hpp"
#include "io/raster/checks.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

constexpr std::size_t piece_bytes = std::size_t{64} << 10;

}  // namespace

std::uint64_t little_endian(std::string_view bytes, std::size_t offset, std::size_t size) {
  std::uint64_t number = 0;
  while (size-- > 0) number = number << 8 | static_cast<unsigned char>(bytes.at(offset + size));
  return number;
}

void ByteSource::read(void* destination, std::size_t count) {
  if (read_some(destination, count) < count) fail_at_end();
}

std::string ByteSource::take(std::size_t count) {
  std::string bytes(count, '\0');
  read(bytes.data(), count);
  return bytes;
}

void ByteSource::skip(std::uint64_t count) {
  if (count == 0) return;
  std::vector<char> piece(std::min<std::uint64_t>(count, piece_bytes));
  for (; count > piece.size(); count -= piece.size()) read(piece.data(), piece.size());
  read(piece.data(), count);
}

void ByteSource::require(std::uint64_t count, const Raster& raster) {
  if (!may_hold(count)) fail_too_short(kind_, raster);
}

void ByteSource::fail_at_end() const {
  fail_cut_off(kind_, "after " + counted(position(), "byte"));
}

std::size_t InputBytes::read_some(void* destination, std::size_t count) {
  std::size_t done = 0;
  while (done < count) {
    const std::size_t added = peek(1).copy(static_cast<char*>(destination) + done, count - done);
    if (added == 0) break;
    consume(added);
    done += added;
  }
  return done;
}

bool InputBytes::may_hold(std::uint64_t count) {
  if (input_.size()) return count <= *input_.size() - std::min(position_, *input_.size());
  // A pipe that delivers this much is no small file with a giant header.
  constexpr std::uint64_t convincing_bytes = std::uint64_t{16} << 20;
  const auto wanted = static_cast<std::size_t>(std::min(count, convincing_bytes));
  return peek(wanted).size() >= wanted;
}

void put_stored_rows(ByteSource& source, const Raster& raster, std::uint64_t row_bytes,
                     RowOrder order, RasterSink& sink) {
  const std::size_t piece_rows = std::clamp<std::uint64_t>(piece_bytes / row_bytes, 1, raster.rows);
  const std::unique_ptr<char[]> piece(new char[piece_rows * row_bytes]);
  for (std::size_t first = 0; first < raster.rows; first += piece_rows) {
    const std::size_t rows = std::min(piece_rows, raster.rows - first);
    source.read(piece.get(), rows * row_bytes);
    for (std::size_t row = first; row < first + rows; ++row) {
      sink.put({piece.get() + (row - first) * row_bytes, raster.columns,
                order == RowOrder::top_down ? row : raster.rows - 1 - row});
    }
  }
}

std::string path_beside(const Input& input, const std::string& name) {
  if (name.starts_with('/')) return name;
  const std::size_t slash = input.path().rfind('/');
  return (slash == std::string::npos ? "./" : input.path().substr(0, slash + 1)) + name;
}

}  // namespace gridsolve::io
