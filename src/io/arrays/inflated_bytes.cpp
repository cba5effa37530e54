#include "io/arrays/inflated_bytes.hpp"

#include <algorithm>
#include <new>

#include "io/raster/checks.hpp"

namespace gridsolve::io {

InflatedBytes::InflatedBytes(InputBytes& deflated, Wrapping wrapping)
    : ByteSource(deflated.kind()), deflated_(deflated), wrapping_(wrapping) {
  // zlib learns the wrapping from the sign and a spare bit of the window's size.
  const int window = wrapping == Wrapping::bare ? -MAX_WBITS : MAX_WBITS + 16;
  if (inflateInit2(&stream_, window) != Z_OK) throw std::bad_alloc();
}

std::size_t InflatedBytes::read_some(void* destination, std::size_t count) {
  constexpr std::size_t most_at_once = std::size_t{1} << 30;
  auto* const bytes = static_cast<Bytef*>(destination);
  for (stream_.next_out = bytes; !has_ended_ && stream_.next_out < bytes + count;) {
    const std::string_view window = deflated_.peek(1).substr(0, most_at_once);
    stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(window.data()));
    stream_.avail_in = window.size();
    stream_.avail_out = std::min<std::size_t>(bytes + count - stream_.next_out, most_at_once);
    const int status = inflate(&stream_, Z_NO_FLUSH);
    deflated_.consume(window.size() - stream_.avail_in);
    if (status == Z_BUF_ERROR) deflated_.fail_at_end();
    if (status != Z_OK && status != Z_STREAM_END) fail_corrupt(kind(), "it does not decompress");
    if (status == Z_OK) continue;
    // Some writers, such as bgzip, make a gzip file of many small ones.
    has_ended_ = wrapping_ == Wrapping::bare || !deflated_.peek(2).starts_with(gzip_magic);
    inflateReset(&stream_);
  }
  position_ += stream_.next_out - bytes;
  return stream_.next_out - bytes;
}

bool InflatedBytes::may_hold(std::uint64_t count) {
  // zlib may already have taken the last few bytes.
  constexpr std::uint64_t taken_ahead = 16;
  return deflated_.may_hold(std::max(count / best_deflate_ratio, taken_ahead) - taken_ahead);
}

std::string gzip_start(std::string_view start, std::size_t count) {
  Input input = Input::from_memory(start);
  InputBytes deflated(input, "gzip");
  InflatedBytes inflated(deflated, InflatedBytes::Wrapping::gzip);
  std::string inside;
  try {
    for (char byte = 0; inside.size() < count && inflated.read_some(&byte, 1) == 1;) inside += byte;
  } catch (const Error&) {
    // What came before the fault may still tell the kind.
    return inside;
  }
  return inside;
}

}  // namespace gridsolve::io
