#include "io/contest/header.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>

#include "core/counted.hpp"
#include "io/text/encoding.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

constexpr std::size_t head_size = std::size_t{32} << 10;
constexpr std::string_view table_advice = "if it is a table without sizes, add --from csv";

std::string_view peek_head(Input& input) {
  return input.peek(head_size).substr(0, head_size);
}

std::optional<Line> next_uncommented(Lines& lines) {
  auto line = lines.next_filled();
  while (line && line->text.starts_with('#')) line = lines.next_filled();
  return line;
}

// A number past 64 bits counts as the largest, so that the limit is what refuses it.
std::optional<std::int64_t> whole_number(std::string_view word) {
  std::int64_t value = std::numeric_limits<std::int64_t>::max();
  const char* const begin = word.data();
  const char* const end = begin + word.size();
  if (word.empty() || std::from_chars(begin, end, value).ptr != end) return std::nullopt;
  return value;
}

bool has_two_words(std::string_view text) {
  take_word(text);
  return !take_word(text).empty() && take_word(text).empty();
}

// Leaves `lines` after the sizes.
std::optional<ContestStart> take_sizes(Lines& lines) {
  auto line = next_uncommented(lines);
  const auto rows = line ? whole_number(take_word(line->text)) : std::nullopt;
  if (!rows) return std::nullopt;
  ContestStart start{.rows = *rows, .sizes_share_a_line = !line->text.empty()};
  if (!start.sizes_share_a_line) line = next_uncommented(lines);
  if (!line) return start;
  start.columns = whole_number(trim(line->text));
  if (!start.columns) return std::nullopt;
  return start;
}

std::size_t checked_size(std::string_view word, std::size_t line, std::string_view what,
                         std::uint64_t max_side) {
  const auto size = whole_number(word);
  if (!size || *size < 1) {
    throw LineError(line, fmt::format("the number of {} must be 1 or more, but is {}; {}", what,
                                      quote(word), table_advice));
  }
  if (static_cast<std::uint64_t>(*size) > max_side) {
    throw LineError(line, fmt::format("the number of {} is {}, but the limit is {}; {}", what,
                                      quote(word), max_side, table_advice));
  }
  return static_cast<std::size_t>(*size);
}

// pandas leaves the name of its index empty, so a header of two numbers looks like the sizes.
bool has_empty_corner(std::string_view head) {
  Lines lines(head);
  const std::string_view header = lines.next().value_or(Line{}).text;
  const std::string_view row = lines.next().value_or(Line{}).text;
  const auto tabs = [](std::string_view text) {
    return std::count(text.begin(), text.end(), '\t');
  };
  return header.starts_with('\t') && !row.starts_with('\t') && tabs(header) == tabs(row);
}

}  // namespace

std::size_t count_cells(std::string_view text) {
  const auto in_cell = [](unsigned char byte) {
    return static_cast<unsigned>(byte > ' ') & static_cast<unsigned>(byte != ',') &
           static_cast<unsigned>(byte != ';');
  };
  if (text.empty()) return 0;
  std::size_t count = in_cell(text[0]);
  for (std::size_t i = 1; i < text.size(); ++i) count += in_cell(text[i]) & ~in_cell(text[i - 1]);
  return count;
}

std::optional<ContestStart> peek_contest_start(Input& input) {
  std::string storage;
  const std::string_view head = without_end_marks(decode_text(peek_head(input), storage));
  Lines lines(head);
  auto start = take_sizes(lines);
  if (!start || has_empty_corner(head)) return std::nullopt;
  if (const auto row = next_uncommented(lines)) {
    start->first_row = row->text.substr(0, row->text.find('#'));
    // Two words below two others are a table's cells, whatever decimal commas they hold.
    const bool pair = start->sizes_share_a_line && has_two_words(start->first_row);
    start->first_row_cells = pair ? 2 : count_cells(start->first_row);
    start->first_row_ends = !lines.rest().empty() || is_line_end(head.back());
  }
  return start;
}

int compare_cells_with_sizes(Input& input, const ContestStart& start) {
  std::string storage;
  Lines lines(decode_text(input.peek(std::numeric_limits<std::size_t>::max()), storage));
  take_sizes(lines);
  const auto cells = static_cast<double>(count_cells(lines.rest()));
  const double promised =
      static_cast<double>(start.rows) * static_cast<double>(start.columns.value_or(1));
  return cells < promised ? -1 : cells > promised ? 1 : 0;
}

void warn_if_sizes_are_swapped(const ContestStart& start, std::size_t row_length, Doubts& doubts) {
  if (!start.columns || start.columns == start.rows || start.rows < 2 || !start.first_row_ends ||
      static_cast<std::int64_t>(row_length) != start.rows) {
    return;
  }
  doubts.warn("swapped-sizes", fmt::format("the sizes say {} of {}, but the first line of cells "
                                           "has {}; the number of rows comes first",
                                           counted(start.rows, "row"), *start.columns, row_length));
}

bool is_named_as_table(const Input& input) {
  const std::string_view path = input.path();
  const std::string_view ending = path.substr(std::min(path.rfind('.'), path.size()));
  return equal_ignoring_case(ending, ".csv") || equal_ignoring_case(ending, ".tsv");
}

ContestText::ContestText(Input& source, std::uint64_t max_side) : body_(&source) {
  if (is_utf16(peek_head(source))) {
    decoded_ = read_text(source, std::numeric_limits<std::size_t>::max() / 2);
    body_ = &decoded_input_.emplace(Input::from_memory(decoded_));
  }
  const std::string_view head = peek_head(*body_);
  Lines lines(without_byte_order_mark(head));
  auto line = next_uncommented(lines);
  if (!line) throw Error("the input is empty; it must start with the numbers of rows and columns");
  rows_line_ = line->number;
  rows_ = checked_size(take_word(line->text), rows_line_, "rows", max_side);
  if (line->text.empty()) line = next_uncommented(lines);
  if (!line) {
    throw LineError(rows_line_,
                    fmt::format("the input ends before the number of columns; {}", table_advice));
  }
  columns_line_ = line->number;
  columns_ = checked_size(take_word(line->text), columns_line_, "columns", max_side);
  const bool cells_follow = !line->text.empty();
  first_body_line_ = cells_follow ? columns_line_ : columns_line_ + 1;
  body_->consume(cells_follow ? line->text.data() - head.data()
                              : head.size() - lines.rest().size());
}

void ContestText::note_line(std::size_t line, std::uint64_t cells) {
  if (cells != 0 && cells != columns_ && !odd_line_) odd_line_ = OddLine{line, cells};
}

void ContestText::blame_odd_line(std::string_view surplus) const {
  if (!odd_line_) return;
  throw LineError(
      odd_line_->line,
      fmt::format("this row has {}, but line {} says {}; in all there are too {} cells for {}",
                  counted(odd_line_->cells, "cell"), columns_line_, columns_, surplus,
                  counted(rows_, "row")));
}

void ContestText::fail_extra_row(std::size_t line) const {
  blame_odd_line("many");
  throw LineError(line, fmt::format("there is more after the {} that line {} promises; correct "
                                    "that number, or remove the rest",
                                    counted(rows_, "row"), rows_line_));
}

void ContestText::fail_early_end(std::size_t line, std::uint64_t rows_read) const {
  blame_odd_line("few");
  const bool could_be_table = rows_read == 0 || columns_ == 1;
  throw LineError(line, fmt::format("the input ends after {}, but line {} says {}; {}",
                                    counted(rows_read, "row"), rows_line_, rows_,
                                    could_be_table ? table_advice : "is it cut off?"));
}

}  // namespace gridsolve::io
