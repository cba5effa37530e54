#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/grid.hpp"
#include "io/input.hpp"

namespace gridsolve::io {

/// The longest table that is read, which is held whole.
inline constexpr std::size_t max_table_bytes = sizeof(std::size_t) > 4 ? 8ULL << 30 : 1ULL << 30;

/// What a table is read for, which settles some doubts.
enum class TablePurpose {
  matrix,  ///< An empty cell, NA, NaN or a spreadsheet's error value is an error.
  series,  ///< Likewise, and a single column is likely, so that 0,5 may well be one number.
  mask,    ///< Missing cells are NaN, and lines such as 0110 are rows of cells.
};

/// Whatever is left open here is told from the text.
struct TableOptions {
  /// A space stands for any run of spaces and tabs.
  std::optional<char> separator = {};
  /// '.' or ','.
  std::optional<char> decimal = {};
  /// Whether the first row names the columns, and whether the first column names the rows.
  std::optional<bool> header = {};
  std::optional<bool> index = {};
  /// The columns to read, by name or by number from 0; the others may hold anything. Empty: all.
  std::vector<std::string> columns = {};
  TablePurpose purpose = TablePurpose::matrix;

  /// Whether the user has said something that holds of tables only, never of a contest file.
  [[nodiscard]] bool describes_a_table() const {
    return header == true || index == true || decimal == ',' || !columns.empty();
  }
};

struct Table {
  /// int64 if every cell is written as an integer, and float64 otherwise. Never empty.
  Grid grid;
  /// UTF-8, one per column of `grid`; empty without a header.
  std::vector<std::string> column_names;
};

/// Reads delimited text as spreadsheets, pandas, R and NumPy write it. Titles, a header and an
/// index column are left out, and named in `warnings`. Throws `LineError` or `Error`.
[[nodiscard]] Table read_table(Input& input, const TableOptions& options, Warnings& warnings);

}  // namespace gridsolve::io
