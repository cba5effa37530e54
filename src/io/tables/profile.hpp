#pragma once

#include <optional>
#include <span>

#include "io/tables/cells.hpp"
#include "io/tables/records.hpp"
#include "io/text/lines.hpp"

namespace gridsolve::io {

/// A table's numbers must start within this many lines, not counting comments.
inline constexpr std::size_t max_title_lines = 10'000;

/// A record with the kind of each cell up to its last filled one.
struct Row : Record {
  explicit Row(Record record);

  [[nodiscard]] std::size_t width() const { return kinds.size(); }
  [[nodiscard]] CellKind kind(std::size_t column) const {
    return column < width() ? kinds[column] : CellKind::empty;
  }
  /// Whether a cell has quotes that no comma calls for, which is how R marks what is no number.
  [[nodiscard]] bool is_quoted_name(std::size_t column) const {
    return column < width() && fields[column].quoted && !contains(cell(column), ',');
  }

  std::vector<CellKind> kinds;
  std::size_t numbers = 0;
  std::size_t words = 0;
  bool has_bare_number = false;
};

using Rows = std::span<const Row>;

/// The top of a table, from which its layout is told.
struct Sample {
  std::vector<Row> rows;
  /// The commonest width among rows with numbers, and the fewest words in a row of that width.
  std::size_t width = 0;
  std::size_t words = 0;
};

/// Throws unless the text has a row with numbers. Of `ragged` rows, the widest gives the width.
[[nodiscard]] Sample take_sample(RecordReader reader, bool ragged);

/// What holds of a column in all the rows looked at.
struct ColumnProfile {
  /// Words, and not just numbers with something stuck to them.
  bool labels = true;
  /// Quoted as names are, beside numbers that are not.
  bool quoted = true;
  bool whole = true;
  /// Numbers, each larger than the one before.
  bool rises = true;
  /// 1 or -1 if its numbers never turn back, or its dates mostly go that way.
  int direction = 0;
  /// The number from which it counts up by one, if that is 0 or 1.
  std::optional<int> counts_from = {};
};

[[nodiscard]] ColumnProfile profile_column(Rows rows, std::size_t column);

/// Whether text is a number with something stuck to it, such as 5 kg, and so not a name.
[[nodiscard]] bool is_disguised_number(std::string_view text);

}  // namespace gridsolve::io
