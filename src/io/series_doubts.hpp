#pragma once

#include "io/tables/table.hpp"

namespace gridsolve::io {

/// What the user has said about two series.
struct SeriesUse {
  bool columns_chosen = false;
  bool transposed = false;
  /// Whether the first series is a query, to be matched with a part of the second.
  bool open_ended = false;
};

/// Looks for signs that two series are not what they are taken for, and throws `Refusal` where an
/// answer would surely be wrong. It reads a few values of each column, and all 64-bit integers.
void doubt_series(const Table& a, const Table& b, const SeriesUse& use, Doubts& doubts);

}  // namespace gridsolve::io
