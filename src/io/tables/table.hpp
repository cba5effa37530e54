#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/grid.hpp"
#include "io/input.hpp"

// A table is read in four steps, and its files are best read in that order:
//   profile   what the first rows and their columns hold, from `records` and `cells`
//   rules     what that suggests: `dialect` for the marks, `row_rules` and `column_rules` for roles
//   layout    the resolver, which weighs the user's options and the rules, and raises the doubts
//   parse     the numbers, with no more guessing
namespace gridsolve::io {

/// The longest table that is read, which is held whole.
inline constexpr std::size_t max_table_bytes = sizeof(std::size_t) > 4 ? 8ULL << 30 : 1ULL << 30;

/// What a table is read for, which settles some doubts.
enum class TablePurpose {
  matrix,      ///< An empty cell, NA, NaN or a spreadsheet's error value is an error.
  series,      ///< Likewise, and a single column is likely, so that 0,5 may well be one number.
  mask,        ///< Missing cells are NaN, and lines such as 0110 are rows of cells.
  collection,  ///< A series in each row. Missing cells, and the ends of short rows, are NaN.
};

/// Whatever is left open here is told from the text.
struct TableOptions {
  /// A space stands for any run of spaces and tabs.
  std::optional<char> separator = {};
  /// '.' or ','.
  std::optional<char> decimal = {};
  /// Whether the file's first row names the columns, and whether its first column names the rows.
  std::optional<bool> header = {};
  std::optional<bool> index = {};
  /// The columns to read, by name or by number from 0; the others may hold anything. Empty: all.
  std::vector<std::string> columns = {};
  TablePurpose purpose = TablePurpose::matrix;
  /// Lines to pass over before anything else.
  std::size_t skip = 0;
  /// Swaps rows and columns once they are read. `columns` then picks among the file's rows.
  bool transpose = false;
  /// A column to hand back as text, in `Table::labels`.
  std::optional<std::string> label_column = {};

  /// Whether the user has said something that holds of tables only, never of a contest file.
  [[nodiscard]] bool describes_a_table() const {
    return header == true || index == true || decimal == ',' || !columns.empty() || skip > 0;
  }
};

struct Table {
  /// int64 if every cell is written as an integer, and float64 otherwise. Never empty.
  Grid grid;
  /// UTF-8, one per column of `grid`; empty without a header.
  std::vector<std::string> column_names = {};
  /// The same columns' numbers in the file; empty if it has no others.
  std::vector<std::size_t> column_numbers = {};
  /// One per row, with `label_column`.
  std::vector<std::string> labels = {};
  /// The line of each row of a collection, unless it is transposed.
  std::vector<std::size_t> row_lines = {};
  /// 1 if the table's dates or times rise, -1 if they fall, and 0 if it has none.
  int time_direction = 0;
};

/// Reads delimited text as spreadsheets, pandas, R and NumPy write it, without its titles, header
/// and index. Throws `Refusal`, `LineError` or `Error`.
[[nodiscard]] Table read_table(Input& input, const TableOptions& options, Doubts& doubts);

}  // namespace gridsolve::io
