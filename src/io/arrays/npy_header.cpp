#include "io/arrays/npy_header.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <string>

#include "io/raster/checks.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

constexpr std::uint64_t max_header_bytes = 1 << 20;

struct Dtype {
  std::string_view code;
  ElementType type;
  unsigned bits;
};

constexpr Dtype dtypes[] = {
    {"b1", ElementType::uint8, 8},
    {"u1", ElementType::uint8, 8},
    {"u2", ElementType::uint16, 16},
    {"u4", ElementType::uint32, 32},
    {"u8", ElementType::uint64, 64},
    {"i1", ElementType::int8, 8},
    {"i2", ElementType::int16, 16},
    {"i4", ElementType::int32, 32},
    {"i8", ElementType::int64, 64},
    {"f2", ElementType::float32, 16},
    {"f4", ElementType::float32, 32},
    {"f8", ElementType::float64, 64},
    {sizeof(long double) == 16 ? "f16" : "f12", ElementType::float64, 8 * sizeof(long double)},
};

[[noreturn]] void fail_for_dtype(std::string_view what) {
  throw Error(
      fmt::format("this array holds {}, not real numbers; save a plain array, such as "
                  "array.astype(float)",
                  what));
}

void skip_blanks(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

/// What follows a key and its colon in the header, which is a Python dictionary.
std::string_view value_of(std::string_view header, std::string_view key) {
  const std::size_t colon = header.find(':', header.find(key));
  if (colon == std::string_view::npos) {
    fail_corrupt(npy_kind, fmt::format("its header has no '{}'", key));
  }
  header.remove_prefix(colon + 1);
  skip_blanks(header);
  return header;
}

SampleCoding parse_dtype(std::string_view text) {
  if (text.starts_with('[')) fail_for_dtype("records");
  const std::size_t end = text.find_first_of("'\"", 1);
  if (end == std::string_view::npos || end < 2) fail_corrupt(npy_kind, "its dtype is unreadable");
  const std::string_view name = text.substr(1, end - 1);
  const bool swapped = name[0] == (machine_is_little_endian ? '>' : '<');
  const std::string_view code = name.substr(name.find_first_of("<>|=") == 0 ? 1 : 0);
  for (const Dtype& dtype : dtypes) {
    if (dtype.code == code) return {dtype.type, dtype.bits, swapped, code == "b1"};
  }
  if (code.starts_with('O')) fail_for_dtype("pickled Python objects");
  if (code.starts_with('c')) fail_for_dtype("complex numbers");
  if (code.starts_with('U') || code.starts_with('S')) fail_for_dtype("text");
  fail_for_dtype("values of dtype " + quote(name));
}

bool parse_order(std::string_view text) {
  if (!text.starts_with("True") && !text.starts_with("False")) {
    fail_corrupt(npy_kind, "its fortran_order is neither True nor False");
  }
  return text.starts_with("True");
}

std::vector<std::uint64_t> parse_shape(std::string_view text) {
  constexpr std::size_t max_axes = 64;
  const auto fail = [] { fail_corrupt(npy_kind, "its shape is unreadable"); };
  if (!text.starts_with('(')) fail();
  text.remove_prefix(1);
  std::vector<std::uint64_t> shape;
  for (skip_blanks(text); !text.starts_with(')'); skip_blanks(text)) {
    const auto parsed =
        std::from_chars(text.data(), text.data() + text.size(), shape.emplace_back());
    if (parsed.ec != std::errc{} || shape.size() > max_axes) fail();
    text.remove_prefix(parsed.ptr - text.data());
    // Python 2 wrote an L after long integers.
    if (text.starts_with('L')) text.remove_prefix(1);
    skip_blanks(text);
    if (text.starts_with(',')) text.remove_prefix(1);
  }
  return shape;
}

}  // namespace

NpyHeader read_npy_header(ByteSource& source) {
  if (source.take(npy_magic.size()) != npy_magic) fail_other_kind(npy_kind);
  constexpr char newest_version = 3;
  const char version = source.take(2)[0];
  if (version < 1 || version > newest_version) fail_corrupt(npy_kind, "its version is not known");
  const std::size_t length_bytes = version == 1 ? 2 : 4;
  const std::uint64_t length = little_endian(source.take(length_bytes), 0, length_bytes);
  if (length > max_header_bytes) fail_corrupt(npy_kind, "its header is too long");
  const std::string header = source.take(length);
  return {parse_dtype(value_of(header, "descr")), parse_order(value_of(header, "fortran_order")),
          parse_shape(value_of(header, "shape"))};
}

}  // namespace gridsolve::io
