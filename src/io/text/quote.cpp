#include "io/text/quote.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/text/encoding.hpp"

namespace gridsolve::io {
namespace {

constexpr int most_characters = 40;

// Controls, no-break and zero-width spaces, and the marks that turn the direction of writing.
bool is_invisible(char32_t value) {
  return (value >= 0x7F && value <= 0xA0) || (value >= 0x2000 && value <= 0x200F) ||
         (value >= 0x2028 && value <= 0x202F) || (value >= 0x2060 && value <= 0x206F) ||
         value == 0xFEFF;
}

}  // namespace

std::string quote(std::string_view text) {
  std::string result = "'";
  for (int shown = 0; shown < most_characters && !text.empty(); ++shown) {
    const CodePoint point = first_code_point(text);
    if (point.value == '\t') {
      result += "\\t";
    } else if (point.length == 0 || point.value < ' ') {
      result += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
    } else if (is_invisible(point.value)) {
      result += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(point.value));
    } else {
      result += text.substr(0, point.length);
    }
    text.remove_prefix(std::max<std::size_t>(point.length, 1));
  }
  return result + (text.empty() ? "'" : "...'");
}

}  // namespace gridsolve::io
