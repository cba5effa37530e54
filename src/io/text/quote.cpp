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
         value == 0x061C || value == 0xFEFF;
}

/// Moves the first character of `text` to `shown`, escaped where it must be.
void show_character(std::string_view& text, std::string& shown) {
  const CodePoint point = first_code_point(text);
  if (point.value == '\t') {
    shown += "\\t";
  } else if (point.length == 0 || point.value < ' ') {
    shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
  } else if (is_invisible(point.value)) {
    shown += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(point.value));
  } else {
    shown += text.substr(0, point.length);
  }
  text.remove_prefix(std::max<std::size_t>(point.length, 1));
}

}  // namespace

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) show_character(text, shown);
  return shown;
}

std::string quote(std::string_view text) {
  std::string shown = "'";
  for (int count = 0; count < most_characters && !text.empty(); ++count)
    show_character(text, shown);
  return shown + (text.empty() ? "'" : "...'");
}

}  // namespace gridsolve::io
