#pragma once

#include <cstddef>
#include <optional>

#include "core/grid.hpp"
#include "io/format.hpp"
#include "io/input.hpp"

namespace gridsolve::io {

struct ReadOptions {
  /// Overrides what the content shows.
  std::optional<Format> from;
  /// One page of a stack, from 0. Without it a stack is refused.
  std::optional<std::size_t> page;
};

/// The numbers of an array, a TIFF, a grey picture or a table, in the file's own type. An array
/// with one axis is a column. A colour picture and a map are refused. No-data cells become NaN.
[[nodiscard]] Grid read_matrix(Input& input, const ReadOptions& options, Warnings& warnings);

}  // namespace gridsolve::io
