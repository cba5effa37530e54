#include "io/text/encoding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

namespace gridsolve::io {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr char32_t replacement_character = 0xFFFD;
constexpr char32_t high_surrogates = 0xD800;
constexpr char32_t low_surrogates = 0xDC00;
constexpr char32_t surrogates_end = 0xE000;
constexpr char32_t last_code_point = 0x10FFFF;
// The smallest code point that needs one, two, three and four bytes.
constexpr std::array<char32_t, 4> first_of_length = {0, 0x80, 0x800, 0x10000};

enum class ByteOrder { little, big };

// Without a mark, UTF-16 shows as ASCII in which every other byte is zero.
std::optional<ByteOrder> utf16_order(std::string_view head) {
  if (head.starts_with("\xFF\xFE")) return ByteOrder::little;
  if (head.starts_with("\xFE\xFF")) return ByteOrder::big;
  constexpr std::size_t sample_size = 16;
  head = head.substr(0, sample_size);
  if (head.size() < 4) return std::nullopt;
  const std::size_t zero_side = head[0] == '\0' ? 0 : 1;
  for (std::size_t i = 0; i < head.size(); ++i) {
    const bool typed = (head[i] >= ' ' && head[i] <= '~') || (head[i] >= '\t' && head[i] <= '\r');
    if (i % 2 == zero_side ? head[i] != '\0' : !typed) return std::nullopt;
  }
  return zero_side == 0 ? ByteOrder::big : ByteOrder::little;
}

void append_utf8(std::string& text, char32_t value) {
  int tail = 0;
  while (tail < 3 && value >= first_of_length[tail + 1]) ++tail;
  const unsigned lead = tail == 0 ? 0 : 0xFF80U >> tail;
  text += static_cast<char>(lead | value >> (6 * tail));
  while (tail-- > 0) text += static_cast<char>(0x80 | (value >> (6 * tail) & 0x3F));
}

std::string from_utf16(std::string_view bytes, ByteOrder order) {
  const std::size_t high_side = order == ByteOrder::big ? 0 : 1;
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return replacement_character;
    return static_cast<unsigned char>(bytes[at + high_side]) << 8 |
           static_cast<unsigned char>(bytes[at + 1 - high_side]);
  };
  std::string text;
  text.reserve(bytes.size() / 2);
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t value = unit(at);
    if (value >= high_surrogates && value < surrogates_end) {
      const char32_t low = unit(at + 2);
      if (value < low_surrogates && low >= low_surrogates && low < surrogates_end) {
        value = first_of_length[3] + ((value - high_surrogates) << 10) + (low - low_surrogates);
        at += 2;
      } else {
        value = replacement_character;
      }
    }
    append_utf8(text, value);
  }
  return text;
}

}  // namespace

bool is_utf16(std::string_view head) {
  return utf16_order(head).has_value();
}

bool looks_like_text(std::string_view head) {
  constexpr std::size_t sample_size = 1024;
  constexpr std::size_t bytes_per_stray_control = 32;
  head = head.substr(0, sample_size);
  const auto controls = std::count_if(head.begin(), head.end(), [](unsigned char byte) {
    return byte < '\t' || (byte > '\r' && byte < ' ');
  });
  return is_utf16(head) ||
         static_cast<std::size_t>(controls) <= 1 + head.size() / bytes_per_stray_control;
}

std::string_view without_byte_order_mark(std::string_view text) {
  while (text.starts_with(utf8_mark)) text.remove_prefix(utf8_mark.size());
  return text;
}

std::string_view decode_text(std::string_view bytes, std::string& storage) {
  if (const auto order = utf16_order(bytes)) {
    storage = from_utf16(bytes, *order);
    bytes = storage;
  }
  return without_byte_order_mark(bytes);
}

std::string read_text(Input& input, std::size_t most_bytes) {
  constexpr std::size_t piece_size = std::size_t{64} << 10;
  const auto check_length = [&](std::uint64_t length) {
    if (length <= most_bytes) return;
    throw Error(fmt::format("this text is longer than the limit of {} bytes", most_bytes));
  };
  check_length(input.size().value_or(0));
  std::string bytes;
  bytes.reserve(static_cast<std::size_t>(input.size().value_or(0)));
  for (auto piece = input.peek(piece_size); !piece.empty(); piece = input.peek(piece_size)) {
    check_length(std::uint64_t{bytes.size()} + piece.size());
    bytes += piece;
    input.consume(piece.size());
  }
  if (const auto order = utf16_order(bytes)) bytes = from_utf16(bytes, *order);
  bytes.erase(0, bytes.size() - without_byte_order_mark(bytes).size());
  return bytes;
}

CodePoint first_code_point(std::string_view text) {
  if (text.empty()) return {};
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC0 || lead >= 0xF8 || text.size() < length) return {};
  char32_t value = lead & (0x7FU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if ((text[i] & 0xC0) != 0x80) return {};
    value = value << 6 | (text[i] & 0x3F);
  }
  const bool surrogate = value >= high_surrogates && value < surrogates_end;
  if (value < first_of_length[length - 1] || value > last_code_point || surrogate) return {};
  return {value, length};
}

std::string as_utf8(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const CodePoint point = first_code_point(text);
    append_utf8(result, point.length > 0 ? point.value : static_cast<unsigned char>(text[0]));
    text.remove_prefix(std::max<std::size_t>(point.length, 1));
  }
  return result;
}

}  // namespace gridsolve::io
