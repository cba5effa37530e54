#pragma once

#include <fast_float/fast_float.h>

#include <charconv>
#include <optional>
#include <string_view>
#include <type_traits>

// Small helpers for the text in files' headers.

namespace gridsolve::io {

/// The text after the first `opening`, up to `closing` or the end. Empty if there is no `opening`.
[[nodiscard]] inline std::string_view text_between(std::string_view text, std::string_view opening,
                                                   std::string_view closing) {
  const std::size_t start = text.find(opening);
  if (start == std::string_view::npos) return {};
  text.remove_prefix(start + opening.size());
  return text.substr(0, text.find(closing));
}

/// The number at the start of `text`. With `must_fill`, nothing may follow it.
template <class Number>
[[nodiscard]] std::optional<Number> number_in(std::string_view text, bool must_fill = false) {
  if (text.starts_with('+')) text.remove_prefix(1);
  const char* const end = text.data() + text.size();
  Number number = 0;
  const auto result = [&](auto parsed) {
    const bool is_read = parsed.ec == std::errc{} && (!must_fill || parsed.ptr == end);
    return is_read ? std::optional(number) : std::nullopt;
  };
  const char* const begin = end - text.size();
  if constexpr (std::is_floating_point_v<Number>) {
    return result(fast_float::from_chars(begin, end, number));
  } else {
    return result(std::from_chars(begin, end, number));
  }
}

}  // namespace gridsolve::io
