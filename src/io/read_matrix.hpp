#pragma once

#include "core/grid.hpp"
#include "io/input.hpp"
#include "io/read_options.hpp"

namespace gridsolve::io {

/// The numbers of an array, a TIFF, a grey picture or a table, in the file's own type. An array
/// with one axis is a column. Colours, transparent or no-data cells, and maps throw `Error`.
[[nodiscard]] Grid read_matrix(Input& input, const ReadOptions& options, Doubts& doubts);

}  // namespace gridsolve::io
