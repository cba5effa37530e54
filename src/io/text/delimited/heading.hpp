#pragma once

#include <cstddef>
#include <vector>

#include "io/input.hpp"
#include "io/text/delimited/dialect.hpp"
#include "io/text/delimited/records.hpp"
#include "io/text/table.hpp"

namespace gridsolve::io {

/// The top of a table, parted into what names the columns and what holds data.
struct TableTop {
  /// Lines of names or units, each with a field per column. The last one gives the names.
  std::vector<Record> headers;
  /// The first rows of data: at least one.
  std::vector<Record> rows;

  /// The first column with anything in it.
  [[nodiscard]] std::size_t first_filled_column() const;
  /// Whether a column holds words in all of `rows`.
  [[nodiscard]] bool holds_words(std::size_t column) const;
};

/// Skips titles and finds the header, and says so. A line of numbers is never a title.
[[nodiscard]] TableTop read_table_top(const DelimitedText& table, const TableOptions& options,
                                      Warnings& warnings);

/// Whether a column of `rows` counts up by one from `start`.
[[nodiscard]] bool counts_up(const std::vector<Record>& rows, std::size_t column, int start);

/// Whether a column of `rows` holds numbers, each larger than the one before.
[[nodiscard]] bool rises(const std::vector<Record>& rows, std::size_t column);

}  // namespace gridsolve::io
