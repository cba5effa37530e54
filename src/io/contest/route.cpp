#include "io/contest/route.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <vector>

#include "gridsolve/route.hpp"
#include "io/contest/header.hpp"
#include "io/contest/kernels/kernels.hpp"
#include "io/contest/loose_lines.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

constexpr std::size_t longest_word = 256;

bool ends_word(char character) {
  return parts_cells(character) || is_line_end(character) || is_end_mark(character);
}

class MatrixReader {
 public:
  MatrixReader(Input& source, IntegerSink& sink)
      : text_(source, max_route_side),
        sink_(sink),
        promised_(std::uint64_t{text_.rows()} * text_.columns()),
        cursor_{text_.first_body_line(), 0} {}

  void read() {
    padded_.fill(' ');
    sink_.begin(text_.rows(), text_.columns());
    for (auto chunk = next_chunk(); !chunk.empty(); chunk = next_chunk()) {
      if (!parse_with_kernel(chunk)) parse_plainly(chunk);
      last_character_ = chunk.back();
    }
    const std::size_t last_line = cursor_.line - (is_line_end(last_character_) ? 1 : 0);
    end_line();
    if (count_ < promised_) text_.fail_early_end(last_line, count_ / text_.columns());
  }

 private:
  // Copies whole words to where white space surrounds them, so that the kernel has no edges.
  std::string_view next_chunk() {
    const std::string_view window = text_.body().peek(longest_word).substr(0, integer_chunk_size);
    std::size_t size = window.size();
    if (size >= longest_word) {
      while (size > 0 && !ends_word(window[size - 1])) --size;
      if (size == 0) fail_word(window, "is too long for a number");
    }
    char* const chunk = padded_.data() + block_size;
    chunk[-1] = last_character_ == '\r' ? '\r' : ' ';
    std::fill_n(chunk + window.copy(chunk, size), 2 * block_size, ' ');
    text_.body().consume(size);
    return {chunk, size};
  }

  bool parse_with_kernel(std::string_view chunk) {
    std::int32_t* const narrow = sink_.room(integer_chunk_values);
    const ParsedIntegers parsed =
        kernel_(chunk.data(), chunk.size(), text_.lines_are_rows() ? text_.columns() : 0, cursor_,
                narrow, wide_.data());
    if (parsed.kind == ParsedIntegers::Kind::refused || parsed.count > promised_ - count_) {
      return false;
    }
    cursor_ = parsed.cursor;
    count_ += parsed.count;
    if (parsed.kind == ParsedIntegers::Kind::narrow) {
      sink_.push(narrow, parsed.count);
    } else {
      sink_.push(wide_.data(), parsed.count);
    }
    return true;
  }

  void parse_plainly(std::string_view chunk) {
    std::size_t count = 0;
    const char* const end = chunk.data() + chunk.size();
    for (const char* at = chunk.data(); at != end;) {
      if (ends_word(*at)) {
        if (is_end_mark(*at) && count_ < promised_) fail_word({at, 1}, "ends the input too soon");
        if (*at == '\r' || (*at == '\n' && at[-1] != '\r')) end_line();
        ++at;
        continue;
      }
      if (count_ == promised_ && cursor_.cells_in_line == 0) text_.fail_extra_row(cursor_.line);
      const char* const word_end = std::find_if(at, end, ends_word);
      const std::int64_t value = parse_word({at, static_cast<std::size_t>(word_end - at)});
      // Cells past the promised number are only counted, for the error at the line's end.
      if (count_ < promised_) {
        wide_[count++] = value;
        ++count_;
      } else {
        has_surplus_ = true;
      }
      ++cursor_.cells_in_line;
      at = word_end;
    }
    sink_.push(wide_.data(), count);
  }

  [[nodiscard]] std::int64_t parse_word(std::string_view word) const {
    const bool plus = word.size() > 1 && word[0] == '+' && is_digit(word[1]);
    const char* const end = word.data() + word.size();
    std::int64_t value = 0;
    const auto result = std::from_chars(word.data() + (plus ? 1 : 0), end, value);
    if (result.ptr != end) {
      fail_word(word, "is not an integer; for other numbers, leave out the sizes at the top");
    }
    if (result.ec != std::errc{}) fail_word(word, "does not fit in 64 bits; scale the values down");
    return value;
  }

  void end_line() {
    text_.note_line(cursor_.line, cursor_.cells_in_line);
    if (has_surplus_) text_.fail_extra_row(cursor_.line);
    cursor_ = {cursor_.line + 1, 0};
  }

  [[noreturn]] void fail_word(std::string_view word, std::string_view cause) const {
    throw LineError(cursor_.line,
                    fmt::format("{} in row {}, column {} {}", quote(word), count_ / text_.columns(),
                                count_ % text_.columns(), cause));
  }

  ContestText text_;
  IntegerSink& sink_;
  std::uint64_t promised_;
  std::uint64_t count_ = 0;
  bool has_surplus_ = false;
  RowCursor cursor_;
  char last_character_ = '\n';
  alignas(block_size) std::array<char, integer_chunk_size + 3 * block_size> padded_ = {};
  std::vector<std::int64_t> wide_ = std::vector<std::int64_t>(integer_chunk_values);
  decltype(&baseline::parse_integers) kernel_ = GRIDSOLVE_KERNEL(parse_integers);
};

class GridSink : public IntegerSink {
 public:
  void begin(std::size_t rows, std::size_t columns) override {
    rows_ = rows;
    columns_ = columns;
  }
  std::int32_t* room(std::size_t count) override {
    room_.resize(count);
    return room_.data();
  }
  void push(const std::int32_t* values, std::size_t count) override {
    values_.insert(values_.end(), values, values + count);
  }
  void push(const std::int64_t* values, std::size_t count) override {
    values_.insert(values_.end(), values, values + count);
  }
  [[nodiscard]] Grid finish() { return make_grid(std::move(values_), rows_, columns_); }

 private:
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  std::vector<std::int32_t> room_;
  std::vector<std::int64_t> values_;
};

enum class LinesSay { contest, table, nearly_contest };

// For a text that is also a table of one column, if decimal commas are allowed for.
LinesSay judge_column(Input& input, const ContestStart& start) {
  if (start.rows < 1 || start.columns < 1 ||
      start.first_row.find_first_not_of("0123456789+-,; \t") != std::string::npos) {
    return LinesSay::table;
  }
  const bool row_fits = start.columns == static_cast<std::int64_t>(start.first_row_cells);
  const int surplus = row_fits ? compare_cells_with_sizes(input, start) : 1;
  if (surplus == 0) return LinesSay::contest;
  if (is_named_as_table(input)) return LinesSay::table;
  return surplus < 0 || !start.first_row_ends ? LinesSay::contest : LinesSay::nearly_contest;
}

LinesSay judge_lines(Input& input, const ContestStart& start) {
  const auto contest_if = [](bool holds) { return holds ? LinesSay::contest : LinesSay::table; };
  if (start.sizes_share_a_line) {
    return contest_if(start.first_row_cells != 0 && start.first_row_cells != 2 &&
                      start.columns != 2);
  }
  if (start.first_row_cells == 0) return contest_if(start.rows >= 0 && !is_named_as_table(input));
  const bool has_spaced_cells = trim(start.first_row).find_first_of(" \t") != std::string::npos;
  return has_spaced_cells || start.first_row_cells > 2 ? LinesSay::contest
                                                       : judge_column(input, start);
}

}  // namespace

bool is_route_contest(Input& input, Doubts& doubts) {
  const auto start = peek_contest_start(input);
  const LinesSay lines = start ? judge_lines(input, *start) : LinesSay::table;
  if (lines == LinesSay::contest) {
    warn_if_sizes_are_swapped(*start, start->first_row_cells, doubts);
    return true;
  }
  const LooseLines fit = fit_without_lines(input, CellForm::integer, doubts);
  if (fit == LooseLines::no_fit && lines == LinesSay::nearly_contest) {
    doubts.warn(
        "sizes",
        fmt::format(
            "the first two lines were read as cells, since {} rows of {} do not follow them",
            start->rows, *start->columns));
  }
  return fit == LooseLines::contest;
}

void read_route_contest(Input& input, IntegerSink& sink) {
  MatrixReader(input, sink).read();
}

Grid read_route_contest(Input& input) {
  GridSink sink;
  read_route_contest(input, sink);
  return sink.finish();
}

}  // namespace gridsolve::io
