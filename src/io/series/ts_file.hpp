#pragma once

#include <string_view>

#include "io/series/collection.hpp"

// The .ts format of aeon and sktime: comments, lines that start with @, and then a series to a
// line. Commas part a feature's samples, and colons part the features and the label at the end.

namespace gridsolve::io {

/// Whether the first line that is no comment is a tag of .ts, or of its forerunner ARFF.
[[nodiscard]] bool is_ts_file(std::string_view text);

/// Throws `LineError` or `Error`.
[[nodiscard]] SeriesCollection read_ts_file(std::string_view text, Doubts& doubts);

}  // namespace gridsolve::io
