#pragma once

#include "io/tables/records.hpp"
#include "io/tables/table.hpp"

namespace gridsolve::io {

/// Text, and the marks that it is written with.
struct Dialect {
  std::string_view text;
  std::size_t first_line = 1;
  char separator = ',';
  std::optional<char> decimal = {};

  [[nodiscard]] RecordReader records() const { return {text, separator, first_line}; }
};

/// The text after the skipped lines and Excel's `sep=`, with the separator that suits it best.
[[nodiscard]] Dialect find_dialect(std::string_view text, const TableOptions& options,
                                   Doubts& doubts);

/// Whether a line holds numbers and no words, under any separator.
[[nodiscard]] bool is_line_of_numbers(std::string_view line);

/// The decimal mark of the numbers in `columns`. Throws `Refusal` if they could have either.
[[nodiscard]] char find_decimal_mark(const Dialect& body, const std::vector<std::size_t>& columns,
                                     Doubts& doubts);

}  // namespace gridsolve::io
