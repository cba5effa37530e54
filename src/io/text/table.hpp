#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/grid.hpp"
#include "io/input.hpp"

namespace gridsolve::io {

/// What an empty cell, NA, NaN or a spreadsheet's error value becomes.
enum class MissingCells { refuse, not_a_number };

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
  MissingCells missing = MissingCells::refuse;
};

struct Table {
  /// int64 if every cell is a whole number that fits, and float64 otherwise. Never empty.
  Grid grid;
  /// UTF-8, one per column of `grid`; empty without a header.
  std::vector<std::string> column_names;
};

/// Reads delimited text as spreadsheets, pandas, R and NumPy write it. Titles, a header and an
/// index column are left out, and named in `warnings`. Throws `LineError` or `Error`.
[[nodiscard]] Table read_table(Input& input, const TableOptions& options, Warnings& warnings);

}  // namespace gridsolve::io
