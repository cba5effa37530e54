#include "io/text/encoding.hpp"

#include <fmt/format.h>
#include <utf8/checked.h>

#include <algorithm>
#include <iterator>
#include <optional>

namespace gridsolve::io {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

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

std::string from_utf16(std::string_view bytes, ByteOrder order) {
  constexpr char16_t replacement = 0xFFFD;
  const std::size_t high_side = order == ByteOrder::big ? 0 : 1;
  std::u16string units((bytes.size() + 1) / 2, replacement);
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    units[at / 2] = static_cast<char16_t>(static_cast<unsigned char>(bytes[at + high_side]) << 8 |
                                          static_cast<unsigned char>(bytes[at + 1 - high_side]));
  }
  // The start of a file may end between the two halves of a character.
  if ((units.back() & 0xFC00) == 0xD800) units.back() = replacement;
  std::string text;
  try {
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  } catch (const utf8::invalid_utf16&) {
    throw LineError(1 + std::count(text.begin(), text.end(), '\n'),
                    "this UTF-16 text is damaged: it holds half of a character");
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
  const std::string_view text = without_end_marks(head).empty() ? head : without_end_marks(head);
  const auto controls = std::count_if(text.begin(), text.end(), [](unsigned char byte) {
    return byte < '\t' || (byte > '\r' && byte < ' ');
  });
  return is_utf16(head) ||
         static_cast<std::size_t>(controls) <= 1 + text.size() / bytes_per_stray_control;
}

std::string_view without_byte_order_mark(std::string_view text) {
  while (text.starts_with(utf8_mark)) text.remove_prefix(utf8_mark.size());
  return text;
}

std::string_view without_end_marks(std::string_view text) {
  std::size_t size = text.size();
  for (std::size_t at = size; at-- > 0 && static_cast<unsigned char>(text[at]) <= ' ';) {
    if (is_end_mark(text[at])) size = at;
  }
  return text.substr(0, size);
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
  constexpr std::size_t longest_character = 4;
  const char* at = text.data();
  const char* const end = at + std::min(text.size(), longest_character);
  if (utf8::find_invalid(at, end) == at) return {};
  const char32_t value = utf8::next(at, end);
  return {value, static_cast<std::size_t>(at - text.data())};
}

std::string as_utf8(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const CodePoint point = first_code_point(text);
    utf8::append(point.length > 0 ? point.value : static_cast<unsigned char>(text[0]),
                 std::back_inserter(result));
    text.remove_prefix(std::max<std::size_t>(point.length, 1));
  }
  return result;
}

}  // namespace gridsolve::io
