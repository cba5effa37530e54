#pragma once

#include <string>
#include <string_view>

namespace gridsolve::io {

/// `text` with its invisible characters and its invalid bytes escaped, so that on a terminal it
/// stays on one line and is only text.
[[nodiscard]] std::string printable(std::string_view text);

/// A user's bytes in single quotes, fit for a one-line message: valid UTF-8, with control and
/// invisible characters escaped, and cut short past 40 characters.
[[nodiscard]] std::string quote(std::string_view text);

}  // namespace gridsolve::io
