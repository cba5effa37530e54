#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "io/input.hpp"

namespace gridsolve::io {

/// Whether the first bytes of a file could be text: UTF-16, or bytes with few control characters.
[[nodiscard]] bool looks_like_text(std::string_view head);

/// Whether the first bytes of a file are UTF-16, with a byte-order mark or without.
[[nodiscard]] bool is_utf16(std::string_view head);

[[nodiscard]] std::string_view without_byte_order_mark(std::string_view text);

/// Whether a character is Ctrl-Z or NUL, with which some systems end a file.
[[nodiscard]] inline bool is_end_mark(char character) {
  return character == '\x1A' || character == '\0';
}

/// `text` without the marks at its end, and any white space among them.
[[nodiscard]] std::string_view without_end_marks(std::string_view text);

/// `bytes` without a byte-order mark. UTF-16 becomes UTF-8, which is kept in `storage`.
[[nodiscard]] std::string_view decode_text(std::string_view bytes, std::string& storage);

/// The rest of `input`, decoded likewise. Throws `Error` if it has more than `most_bytes`.
[[nodiscard]] std::string read_text(Input& input, std::size_t most_bytes);

/// A character and the bytes that it takes, which are 0 where the text is not UTF-8.
struct CodePoint {
  char32_t value = 0;
  std::size_t length = 0;
};

[[nodiscard]] CodePoint first_code_point(std::string_view text);

/// `text` as valid UTF-8. Stray bytes count as Latin-1, which older spreadsheets write.
[[nodiscard]] std::string as_utf8(std::string_view text);

}  // namespace gridsolve::io
