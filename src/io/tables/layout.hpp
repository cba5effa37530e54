#pragma once

#include "io/tables/dialect.hpp"

namespace gridsolve::io {

/// All that the parser needs to know of a table.
struct Layout {
  /// From the first row of data on, with its decimal mark set.
  Dialect body;
  /// The columns' names; no fields without a header.
  Record names;
  /// The fields of each row that hold data. Never empty.
  std::vector<std::size_t> columns;
  /// The field to keep as text.
  std::optional<std::size_t> labels;
  int time_direction = 0;
};

/// Settles what the options leave open by the rules, and tells of all that is not certain.
[[nodiscard]] Layout resolve_layout(std::string_view text, const TableOptions& options,
                                    Doubts& doubts);

}  // namespace gridsolve::io
