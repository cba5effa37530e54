#include "io/contest/route.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <vector>

#include "gridsolve/route.hpp"
#include "io/contest/header.hpp"
#include "io/contest/kernels/kernels.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

constexpr std::size_t longest_word = 256;

bool ends_word(char character) {
  return parts_cells(character) || is_line_end(character);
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
        kernel_(chunk.data(), chunk.size(), text_.columns(), cursor_, narrow, wide_.data());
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
    if (cursor_.cells_in_line != 0 && cursor_.cells_in_line != text_.columns()) {
      text_.fail_row_length(cursor_.line, cursor_.cells_in_line);
    }
    cursor_ = {cursor_.line + 1, 0};
  }

  [[noreturn]] void fail_word(std::string_view word, std::string_view cause) const {
    const std::uint64_t before_line =
        count_ - std::min<std::uint64_t>(count_, cursor_.cells_in_line);
    throw LineError(cursor_.line,
                    fmt::format("{} in row {}, column {} {}", quote(word),
                                before_line / text_.columns(), cursor_.cells_in_line, cause));
  }

  ContestText text_;
  IntegerSink& sink_;
  std::uint64_t promised_;
  std::uint64_t count_ = 0;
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

// For a text that is also a table of one column, if decimal commas are allowed for.
bool column_is_contest(Input& input, const ContestStart& start, Doubts& doubts) {
  if (start.rows < 1 || start.columns < 1) return false;
  if (start.first_row.find_first_not_of("0123456789+-,; \t") != std::string::npos) return false;
  const bool row_fits = start.columns == static_cast<std::int64_t>(start.first_row_cells);
  const int surplus = row_fits ? compare_cells_with_sizes(input, start) : 1;
  if (surplus == 0) return true;
  if (is_named_as_table(input)) return false;
  if (surplus < 0 || !start.first_row_ends) return true;
  doubts.push_back(
      fmt::format("the first two lines were read as cells, since {} rows of {} do not follow them",
                  start.rows, *start.columns));
  return false;
}

}  // namespace

bool is_route_contest(Input& input, Doubts& doubts) {
  const auto start = peek_contest_start(input);
  if (!start) return false;
  if (start->sizes_share_a_line) {
    if (start->first_row_cells == 2) warn_if_first_row_fits(input, *start, doubts);
    return start->first_row_cells != 0 && start->first_row_cells != 2 && start->columns != 2;
  }
  if (start->first_row_cells == 0) return start->rows >= 0 && !is_named_as_table(input);
  const bool has_spaced_cells = trim(start->first_row).find_first_of(" \t") != std::string::npos;
  return has_spaced_cells || start->first_row_cells > 2 || column_is_contest(input, *start, doubts);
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
