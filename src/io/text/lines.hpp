#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace gridsolve::io {

/// A line without its end, and its number from 1.
struct Line {
  std::string_view text;
  std::size_t number = 0;
};

/// Splits text at LF, CRLF or a lone CR. The last line needs no end. A copy keeps its own place.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  [[nodiscard]] std::optional<Line> next();
  /// The next line that is not blank, trimmed.
  [[nodiscard]] std::optional<Line> next_filled();
  /// The text after the last line that was returned.
  [[nodiscard]] std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
  std::size_t number_ = 0;
  std::size_t before_line_feed_ = 0;
};

/// `text` without the spaces, tabs and no-break spaces at its ends.
[[nodiscard]] std::string_view trim(std::string_view text);

/// Takes the next run of characters other than spaces and tabs off `text`; empty at its end.
std::string_view take_word(std::string_view& text);

/// `text` with its ASCII letters in lower case.
[[nodiscard]] std::string lower_case(std::string_view text);

/// Whether two texts differ at most in the case of ASCII letters.
[[nodiscard]] bool equal_ignoring_case(std::string_view a, std::string_view b);

[[nodiscard]] inline bool contains(std::string_view text, char character) {
  return text.find(character) != std::string_view::npos;
}

[[nodiscard]] inline bool is_blank(char character) {
  return character == ' ' || character == '\t';
}

[[nodiscard]] inline bool is_line_end(char character) {
  return character == '\n' || character == '\r';
}

[[nodiscard]] inline bool is_digit(char character) {
  return character >= '0' && character <= '9';
}

}  // namespace gridsolve::io
