#pragma once

#include <cstddef>
#include <optional>

#include "gridsolve/execution.hpp"
#include "io/format.hpp"
#include "io/raster/selection.hpp"
#include "io/tables/table.hpp"

namespace gridsolve::io {

struct ReadOptions {
  /// Overrides what the content shows.
  std::optional<Format> from = {};
  /// One page of a stack, from 0. Without it a stack is refused.
  std::optional<std::size_t> page = {};
  /// For delimited text.
  TableOptions table = {};
  /// For progress; reading uses one thread.
  Execution execution = {};
  Selection selection = {};
};

}  // namespace gridsolve::io
