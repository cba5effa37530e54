#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "io/input.hpp"
#include "io/tables/records.hpp"
#include "io/tables/table.hpp"

namespace gridsolve::io {

/// A table's numbers must start within this many lines, not counting comments.
inline constexpr std::size_t max_title_lines = 10'000;

/// Text with its separator known, and without Excel's `sep=` line.
struct DelimitedText {
  std::string_view text;
  std::size_t first_line = 1;
  char separator = ',';
  /// Set where finding the separator has settled it.
  std::optional<char> decimal = {};

  [[nodiscard]] RecordReader records() const { return {text, separator, first_line}; }
  /// The same from one of its records on.
  [[nodiscard]] DelimitedText from(const Record& record) const;
};

[[nodiscard]] DelimitedText find_separator(std::string_view text, const TableOptions& options,
                                           Warnings& warnings);

/// Whether a line holds numbers and no words, under any separator.
[[nodiscard]] bool is_line_of_numbers(std::string_view line);

/// The decimal mark of the numbers in `columns`. Throws `LineError` if they could have either.
[[nodiscard]] char find_decimal_mark(const DelimitedText& rows,
                                     const std::vector<std::size_t>& columns, Warnings& warnings);

}  // namespace gridsolve::io
