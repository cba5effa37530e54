#pragma once

#include <vector>

#include "io/input.hpp"
#include "io/tables/dialect.hpp"
#include "io/tables/records.hpp"
#include "io/tables/table.hpp"

namespace gridsolve::io {

/// The top of a table, parted into what names the columns and what holds data.
struct TableTop {
  /// Lines of names or units, each with a field per column. The last one gives the names.
  std::vector<Record> headers;
  /// The first rows of data: at least one.
  std::vector<Record> rows;
};

/// Skips titles and finds the header, and says so. A line of numbers is never a title.
[[nodiscard]] TableTop read_table_top(const DelimitedText& table, const TableOptions& options,
                                      Warnings& warnings);

}  // namespace gridsolve::io
