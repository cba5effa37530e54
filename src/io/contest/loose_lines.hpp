#pragma once

#include "io/input.hpp"

namespace gridsolve::io {

/// How a contest writes a cell: route as a word, and circle as one digit, with spaces or without.
enum class CellForm { integer, digit };

enum class LooseLines {
  /// The text is not two sizes and then exactly that many cells.
  no_fit,
  /// It is, but its lines are equally long, so it stays a table.
  table,
  /// It is, and can be no table.
  contest
};

/// Counts words as `scanf` would, whatever the line ends. Consumes nothing. It warns of a `table`
/// that is unlikely to fit by chance.
[[nodiscard]] LooseLines fit_without_lines(Input& input, CellForm form, Doubts& doubts);

}  // namespace gridsolve::io
