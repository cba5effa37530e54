#include "io/text/lines.hpp"

#include <algorithm>

namespace gridsolve::io {
namespace {

char lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

}  // namespace

std::optional<Line> Lines::next() {
  if (rest_.empty()) return std::nullopt;
  // The distance is kept, or text with lone CRs would be searched to its end for every line.
  if (before_line_feed_ == 0) before_line_feed_ = std::min(rest_.find('\n'), rest_.size());
  const std::size_t length =
      std::min(rest_.substr(0, before_line_feed_).find('\r'), before_line_feed_);
  const Line line{rest_.substr(0, length), ++number_};
  const std::size_t used =
      std::min(length + (rest_.substr(length).starts_with("\r\n") ? 2 : 1), rest_.size());
  rest_.remove_prefix(used);
  before_line_feed_ -= std::min(used, before_line_feed_);
  return line;
}

std::optional<Line> Lines::next_filled() {
  while (auto line = next()) {
    line->text = trim(line->text);
    if (!line->text.empty()) return line;
  }
  return std::nullopt;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view no_break_space = "\xC2\xA0";
  while (!text.empty() && (is_blank(text.front()) || text.starts_with(no_break_space))) {
    text.remove_prefix(is_blank(text.front()) ? 1 : no_break_space.size());
  }
  while (!text.empty() && (is_blank(text.back()) || text.ends_with(no_break_space))) {
    text.remove_suffix(is_blank(text.back()) ? 1 : no_break_space.size());
  }
  return text;
}

std::string_view take_word(std::string_view& text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  std::size_t length = 0;
  while (length < text.size() && !is_blank(text[length])) ++length;
  const std::string_view word = text.substr(0, length);
  text.remove_prefix(length);
  return word;
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  std::transform(text.begin(), text.end(), result.begin(), lower);
  return result;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return lower(x) == lower(y); });
}

}  // namespace gridsolve::io
