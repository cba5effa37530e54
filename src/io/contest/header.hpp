#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "io/input.hpp"
#include "io/text/encoding.hpp"

namespace gridsolve::io {

/// Whether a character parts two cells of a row in a contest file.
[[nodiscard]] inline bool parts_cells(char character) {
  return character == ' ' || character == '\t' || character == ',' || character == ';';
}

[[nodiscard]] std::size_t count_cells(std::string_view text);

/// The first lines of a text that starts with whole numbers, as a contest file does.
struct ContestStart {
  std::int64_t rows = 0;
  /// Nothing if the text ends first.
  std::optional<std::int64_t> columns = {};
  bool sizes_share_a_line = false;
  /// The line after the sizes, of which only the start is seen if it is very long.
  std::string first_row = {};
  std::size_t first_row_cells = 0;
  bool first_row_ends = false;
};

/// Nothing if the text starts in any other way. Consumes nothing.
[[nodiscard]] std::optional<ContestStart> peek_contest_start(Input& input);

/// Whether `rows` x `columns` cells follow the sizes (0), fewer (negative) or more (positive).
/// Looks at the whole text, and consumes nothing.
[[nodiscard]] int compare_cells_with_sizes(Input& input, const ContestStart& start);

/// Rows may wrap, so swapped sizes are no error. This warns if the first row looks like that.
void warn_if_sizes_are_swapped(const ContestStart& start, std::size_t row_length, Doubts& doubts);

/// Whether the file's name says that it is a table. That settles a text which is both a table and
/// the start of a contest file.
[[nodiscard]] bool is_named_as_table(const Input& input);

/// A contest file that has been read as far as its first row.
class ContestText {
 public:
  /// Reads the sizes, which are from 1 to `max_side`.
  ContestText(Input& source, std::uint64_t max_side);
  ContestText(const ContestText&) = delete;
  ContestText& operator=(const ContestText&) = delete;

  /// The rows, never in UTF-16.
  [[nodiscard]] Input& body() { return *body_; }
  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t columns() const { return columns_; }
  [[nodiscard]] std::size_t columns_line() const { return columns_line_; }
  [[nodiscard]] std::size_t first_body_line() const { return first_body_line_; }

  /// Tells of a line's length. One that is no row is forgiven if the count of all cells comes out
  /// right, and otherwise it is what the two failures below report.
  void note_line(std::size_t line, std::uint64_t cells);
  [[nodiscard]] bool lines_are_rows() const { return !odd_line_; }

  [[noreturn]] void fail_extra_row(std::size_t line) const;
  [[noreturn]] void fail_early_end(std::size_t line, std::uint64_t rows_read) const;

 private:
  struct OddLine {
    std::size_t line;
    std::uint64_t cells;
  };

  void blame_odd_line(std::string_view surplus) const;

  std::optional<OddLine> odd_line_;
  std::string decoded_;
  std::optional<Input> decoded_input_;
  Input* body_;
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  std::size_t rows_line_ = 0;
  std::size_t columns_line_ = 0;
  std::size_t first_body_line_ = 0;
};

}  // namespace gridsolve::io
