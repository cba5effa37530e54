#pragma once

#include <cstdio>
#include <optional>

namespace gridsolve::platform {

/// Whether `stream` is a terminal that understands escape sequences.
[[nodiscard]] bool understands_escapes(std::FILE* stream);

/// How many characters fit on a line, or nothing if `stream` is no terminal.
[[nodiscard]] std::optional<int> terminal_width(std::FILE* stream);

}  // namespace gridsolve::platform
