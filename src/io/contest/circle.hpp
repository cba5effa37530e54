#pragma once

#include "gridsolve/mask.hpp"
#include "io/input.hpp"

namespace gridsolve::io {

/// Whether text is circle's contest input, whole or damaged, and so no table. Consumes nothing.
[[nodiscard]] bool is_circle_contest(Input& input, Doubts& doubts);

/// Streams a line `ROWS COLUMNS` and then rows of 0 and 1. Throws `LineError` or `Error`.
[[nodiscard]] BitMask read_circle_contest(Input& input);

}  // namespace gridsolve::io
