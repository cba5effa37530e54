#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/input.hpp"
#include "io/text/lines.hpp"

// What the Minesweeper formats share in reading text that people type or paste.
namespace gridsolve::io {

/// `line` without the blanks, quotes and empty fields that spreadsheets put around it.
[[nodiscard]] std::string_view bare(std::string_view line);

/// The next line that has more than blanks, separators, or Markdown's code fence or rule below a
/// table's first row, made `bare`.
[[nodiscard]] std::optional<Line> next_bare(Lines& lines);

/// Whether a line has words in it, so that it cannot be a row with a slip of the finger.
[[nodiscard]] bool is_prose(std::string_view line);

/// Tells the user of a skipped title. Only the first is named.
void warn_of_title(const Line& line, Doubts& doubts);

/// The cells of a bare row, a character each: all adjacent, or all separated. Throws `LineError`
/// at a gap, at too many cells, or at a character outside `symbols`, for which it gives `advice`.
[[nodiscard]] std::string row_cells(const Line& line, std::string_view symbols,
                                    std::string_view advice);

/// How many cells a line has, if it has nothing but `symbols` and separators; otherwise 0.
[[nodiscard]] std::size_t row_width(std::string_view line, std::string_view symbols);

/// Takes separators off the front of `text`.
void skip_separators(std::string_view& text);

/// What follows a `key`, such as "b=", in a link's query.
[[nodiscard]] std::optional<std::string_view> query_value(std::string_view link,
                                                          std::string_view key);

/// Takes `prefix` off `text`, in either letter case, if it is there.
bool take_prefix(std::string_view& text, std::string_view prefix);

/// Takes a run of digits off `text`. A huge number comes back as the largest `int`.
[[nodiscard]] std::optional<int> take_number(std::string_view& text);

/// Calls `read`, and places any `Error` from it on line `number`.
template <class Read>
auto on_line(std::size_t number, Read read) {
  try {
    return read();
  } catch (const Error& error) {
    throw LineError(number, error.what());
  }
}

}  // namespace gridsolve::io
