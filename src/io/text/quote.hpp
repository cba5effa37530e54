#pragma once

#include <string>
#include <string_view>

namespace gridsolve::io {

/// A user's bytes in single quotes, fit for a one-line message: valid UTF-8, with control and
/// invisible characters escaped, and cut short past 40 characters.
[[nodiscard]] std::string quote(std::string_view text);

}  // namespace gridsolve::io
