#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace gridsolve::io {

/// As a separator: any run of spaces and tabs.
inline constexpr char blank_separator = ' ';

struct Field {
  /// Trimmed and without its quotes. Doubled quotes inside stay doubled.
  std::string_view text;
  bool quoted = false;
};

/// A row of the text: a line, or several where quotes hold a line end.
struct Record {
  std::vector<Field> fields;
  std::string_view text;
  std::size_t line = 0;
  /// The comment just above, without its '#'.
  std::string_view comment;
  /// The last empty line or row since the record before, or 0, and the cells of such rows.
  std::size_t gap_above = 0;
  std::size_t empty_cells_above = 0;

  /// The text of a field, which is empty past the last one.
  [[nodiscard]] std::string_view cell(std::size_t column) const {
    return column < fields.size() ? fields[column].text : std::string_view();
  }
  /// The same as UTF-8, with doubled quotes made single.
  [[nodiscard]] std::string name(std::size_t column) const;
  /// The number of fields up to the last one that is not empty.
  [[nodiscard]] std::size_t filled_width() const;
};

/// Whether a trimmed line is a comment, or the fence around code copied from a page.
[[nodiscard]] bool is_comment(std::string_view line);

/// Splits text as RFC 4180 does, and skips comments and empty rows. A copy keeps its own place.
class RecordReader {
 public:
  RecordReader(std::string_view text, char separator, std::size_t first_line = 1)
      : at_(text.data()), end_(at_ + text.size()), separator_(separator), line_(first_line) {}

  /// False at the end of the text.
  bool read(Record& record);

 private:
  void read_fields(std::vector<Field>& fields);
  bool read_quoted(Field& field);
  Field read_bare();
  [[nodiscard]] bool ends_field(const char* at) const;
  [[nodiscard]] bool starts_trailing_comment(const char* at) const;
  [[nodiscard]] const char* skip_padding(const char* at) const;
  std::string_view take_rest_of_line();

  const char* at_;
  const char* end_;
  const char* line_start_ = nullptr;
  char separator_;
  std::size_t line_;
};

}  // namespace gridsolve::io
