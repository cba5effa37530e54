#include "io/images/netpbm_header.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <limits>

#include "io/raster/checks.hpp"
#include "io/raster/header_text.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

constexpr std::uint64_t any_number = std::numeric_limits<std::uint64_t>::max();
constexpr std::uint64_t largest_sample = 65535;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

bool is_space(char character) {
  return character == ' ' || (character >= '\t' && character <= '\r');
}

void set_largest_sample(Raster& raster, std::uint64_t largest) {
  if (largest == 0) fail_corrupt(netpbm_kind, "its largest value is 0");
  raster.white = static_cast<double>(largest);
  if (largest > Colour::full) raster.sample = {ElementType::uint16, 16, machine_is_little_endian};
}

Raster read_size(NetpbmText& text) {
  const std::uint64_t columns = text.number("the width", any_number);
  return sized_raster(text.number("the height", any_number), columns);
}

/// P1 and P4 are bitmaps, P2 and P5 grey, and P3 and P6 colour; the first of each pair is plain.
NetpbmHeader read_classic_header(char variant, NetpbmText& text) {
  NetpbmHeader header{read_size(text), variant <= '3'};
  if (variant == '1' || variant == '4') {
    header.raster.palette = {{Colour::full, Colour::full, Colour::full}, {0, 0, 0}};
    if (!header.is_plain) header.raster.sample.bits = 1;
  } else {
    header.raster.is_colour = variant == '3' || variant == '6';
    set_largest_sample(header.raster, text.number("the largest value", largest_sample));
  }
  return header;
}

NetpbmHeader read_pam_header(NetpbmText& text) {
  constexpr std::uint64_t most_channels = 4;
  std::uint64_t rows = 0;
  std::uint64_t columns = 0;
  std::uint64_t channels = 0;
  std::uint64_t largest = 0;
  for (std::string key = text.word(); key != "ENDHDR"; key = text.word()) {
    if (key == "WIDTH") columns = text.number(key, any_number);
    if (key == "HEIGHT") rows = text.number(key, any_number);
    if (key == "DEPTH") channels = text.number(key, most_channels);
    if (key == "MAXVAL") largest = text.number(key, largest_sample);
    if (key == "CMYK") throw Error("this PAM is CMYK, which is not read; convert it to RGB");
  }
  if (channels == 0) fail_corrupt(netpbm_kind, "it gives no DEPTH");
  NetpbmHeader header{sized_raster(rows, columns)};
  header.raster.is_colour = channels >= 3;
  header.raster.has_alpha = channels % 2 == 0;
  set_largest_sample(header.raster, largest);
  return header;
}

NetpbmHeader read_float_header(char variant, NetpbmText& text) {
  NetpbmHeader header{read_size(text), false, RowOrder::bottom_up};
  const double scale = number_in<double>(text.word()).value_or(0);
  if (!std::isnormal(scale)) fail_corrupt(netpbm_kind, "its scale is 0 or no number");
  if (std::abs(scale) != 1) header.raster.scaling = {1 / std::abs(scale)};
  const bool is_little_endian = scale < 0;
  header.raster.sample = {ElementType::float32, 32, is_little_endian != machine_is_little_endian};
  header.raster.is_colour = variant == 'F';
  return header;
}

}  // namespace

std::optional<char> NetpbmText::find_word() {
  for (std::string_view rest = source_.peek(1); !rest.empty(); rest = source_.peek(1)) {
    if (rest[0] == '#') {
      skip_comment();
    } else if (is_space(rest[0])) {
      line_ += rest[0] == '\n';
      source_.consume(1);
    } else {
      return rest[0];
    }
  }
  return std::nullopt;
}

void NetpbmText::skip_comment() {
  for (std::string_view rest = source_.peek(1); !rest.empty() && !is_line_end(rest[0]);
       rest = source_.peek(1)) {
    source_.consume(1);
  }
}

std::string NetpbmText::word() {
  constexpr std::size_t longest_word = 64;
  if (!find_word()) source_.fail_at_end();
  const std::string_view rest = source_.peek(longest_word).substr(0, longest_word);
  std::size_t length = 0;
  while (length < rest.size() && !is_space(rest[length]) && rest[length] != '#') ++length;
  source_.consume(length);
  return std::string(rest.substr(0, length));
}

std::uint64_t NetpbmText::number(std::string_view what, std::uint64_t most) {
  const std::string digits = word();
  const char* const end = digits.data() + digits.size();
  std::uint64_t value = 0;
  const auto parsed = std::from_chars(digits.data(), end, value);
  if (parsed.ec != std::errc{} || parsed.ptr != end) {
    fail(fmt::format("{} must be a whole number, not {}", what, quote(digits)));
  }
  if (value > most) fail(fmt::format("{} must be at most {}, not {}", what, most, value));
  return value;
}

std::uint8_t NetpbmText::bit() {
  const std::optional<char> digit = find_word();
  if (!digit) source_.fail_at_end();
  if (digit != '0' && digit != '1')
    fail("a PBM's pixel must be 0 or 1, not " + quote({&*digit, 1}));
  source_.consume(1);
  return digit == '1';
}

void NetpbmText::end_header(bool has_windows_lines) {
  if (source_.peek(1).starts_with('#')) skip_comment();
  source_.skip(has_windows_lines && source_.peek(2).starts_with("\r\n") ? 2 : 1);
}

void NetpbmText::fail(const std::string& cause) const {
  throw LineError(line_, cause);
}

NetpbmHeader read_netpbm_header(InputBytes& source, NetpbmText& text) {
  if (source.peek(byte_order_mark.size()).starts_with(byte_order_mark)) {
    source.consume(byte_order_mark.size());
  }
  const std::string magic = source.take(2);
  const char variant = magic[1];
  if (magic[0] != 'P' || std::string_view("1234567fF").find(variant) == std::string_view::npos) {
    fail_other_kind(netpbm_kind);
  }
  // Only then is a line feed after the header's last blank no pixel.
  const bool has_windows_lines = source.peek(2).starts_with("\r\n");
  NetpbmHeader header = variant == '7'      ? read_pam_header(text)
                        : is_digit(variant) ? read_classic_header(variant, text)
                                            : read_float_header(variant, text);
  if (!header.is_plain) text.end_header(has_windows_lines);
  return header;
}

}  // namespace gridsolve::io
