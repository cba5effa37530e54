#pragma once

#include <cstdint>
#include <string_view>

namespace gridsolve::io {

enum class CellKind : std::uint8_t {
  empty,
  missing,  ///< NA, NaN, null or a spreadsheet's error value.
  text,
  integer,
  truth,
  real,
  huge_integer,  ///< Past 64 bits; `real` holds it, rounded.
  out_of_range,  ///< Past a double.
};

[[nodiscard]] inline bool is_number(CellKind kind) {
  return kind >= CellKind::integer;
}

struct CellValue {
  CellKind kind = CellKind::empty;
  /// Marks between the thousands were dropped.
  bool grouped = false;
  /// The place of its sign in `unit_signs`, from 1, or 0 if it has none.
  std::uint8_t unit = 0;
  std::int64_t integer = 0;
  double real = 0;
};

/// Reads a trimmed cell. `decimal` is '.' or ',', and the other one may group thousands.
[[nodiscard]] CellValue parse_cell(std::string_view text, char decimal);

/// The same with whichever decimal mark makes it a number.
[[nodiscard]] CellValue parse_cell(std::string_view text);

/// Whether `text` starts with a value such as #N/A, and so not with a comment.
[[nodiscard]] bool starts_with_error_value(std::string_view text);

}  // namespace gridsolve::io
