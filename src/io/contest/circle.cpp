#include "io/contest/circle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "io/contest/header.hpp"
#include "io/contest/kernels/kernels.hpp"
#include "io/contest/loose_lines.hpp"
#include "io/text/encoding.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

constexpr std::size_t batch_words = 1024;
// What a pipe's header may reserve unseen. Untouched, it costs only address space.
constexpr std::uint64_t trusted_words = std::uint64_t{1} << 20;

class MaskReader {
 public:
  explicit MaskReader(Input& source)
      : text_(source, max_mask_side), input_(text_.body()), line_(text_.first_body_line()) {}

  BitMask read() {
    reserve();
    std::size_t last_row_line = line_ - 1;
    while (!input_.peek(1).empty()) {
      if (read_regular_rows() || read_any_line()) last_row_line = line_ - 1;
    }
    if (mask_.rows() < text_.rows()) text_.fail_early_end(last_row_line, mask_.rows());
    return std::move(mask_);
  }

 private:
  void reserve() {
    try {
      check_mask_size(text_.rows(), text_.columns());
    } catch (const Error& error) {
      throw LineError(text_.columns_line(), error.what());
    }
    mask_ = BitMask(0, text_.columns());
    const std::uint64_t likely_rows =
        input_.size() ? *input_.size() / text_.columns() : trusted_words / mask_.words_per_row();
    mask_.reserve_rows(
        static_cast<std::size_t>(std::min<std::uint64_t>(text_.rows(), likely_rows)));
  }

  bool read_regular_rows() {
    const std::size_t row_words = mask_.words_per_row();
    if (row_words > batch_words || cells_ != 0) return false;
    const std::string_view window = input_.peek(text_.columns() + block_size + 1);
    const std::size_t most_rows = std::min(batch_words / row_words, text_.rows() - mask_.rows());
    const BitRows taken =
        rows_to_bits_(window.data(), window.size(), text_.columns(), most_rows, batch_.data());
    if (taken.rows == 0) return false;
    std::copy_n(batch_.data(), taken.rows * row_words, mask_.append_rows(taken.rows));
    input_.consume(taken.bytes);
    line_ += taken.rows;
    return true;
  }

  // Takes a line of any length and spacing. False if it is blank.
  bool read_any_line() {
    cells_in_line_ = 0;
    while (read_part_of_line()) {
    }
    text_.note_line(line_, cells_in_line_);
    if (has_surplus_) text_.fail_extra_row(line_);
    ++line_;
    return cells_in_line_ > 0;
  }

  // False once the line has ended.
  bool read_part_of_line() {
    const std::string_view window = input_.peek(block_size);
    if (cells_ % block_size == 0 && read_whole_blocks(window)) return true;
    std::size_t at = 0;
    while (at < window.size()) {
      const char character = window[at++];
      if (is_line_end(character)) {
        input_.consume(at);
        if (character == '\r' && input_.peek(1).starts_with('\n')) input_.consume(1);
        return false;
      }
      if (parts_cells(character) || (is_end_mark(character) && is_full())) continue;
      if (character != '0' && character != '1') fail_character(at - 1);
      add_cell(character == '1');
      if (cells_ % block_size == 0 && text_.columns() >= block_size) break;
    }
    input_.consume(at);
    return at > 0;
  }

  bool read_whole_blocks(std::string_view window) {
    if (is_full()) return false;
    window = window.substr(
        0, std::min<std::uint64_t>(batch_words * block_size, text_.columns() - cells_));
    const std::size_t blocks =
        blocks_to_bits_(window.data(), window.size() / block_size, batch_.data());
    row_.insert(row_.end(), batch_.data(), batch_.data() + blocks);
    input_.consume(blocks * block_size);
    advance(blocks * block_size);
    return blocks > 0;
  }

  // Cells past the promised number are only counted, for the error.
  void add_cell(bool free) {
    if (is_full()) {
      if (cells_in_line_++ == 0) text_.fail_extra_row(line_);
      has_surplus_ = true;
      return;
    }
    if (cells_ % block_size == 0) row_.push_back(0);
    row_.back() |= static_cast<std::uint64_t>(free) << cells_ % block_size;
    advance(1);
  }

  void advance(std::size_t cells) {
    cells_in_line_ += cells;
    cells_ += cells;
    if (cells_ < text_.columns()) return;
    std::copy(row_.begin(), row_.end(), mask_.append_rows());
    row_.clear();
    cells_ = 0;
  }

  [[nodiscard]] bool is_full() const { return mask_.rows() == text_.rows(); }

  [[noreturn]] void fail_character(std::size_t at) {
    if (is_full() && cells_in_line_ == 0) text_.fail_extra_row(line_);
    input_.consume(at);
    const std::string_view rest = input_.peek(sizeof(char32_t));
    const std::size_t length = std::max<std::size_t>(first_code_point(rest).length, 1);
    throw LineError(line_, fmt::format("column {} is {}; write 1 for a free cell and 0 for a "
                                       "blocked one",
                                       cells_in_line_, quote(rest.substr(0, length))));
  }

  ContestText text_;
  Input& input_;
  std::size_t line_;
  BitMask mask_;
  std::vector<std::uint64_t> batch_ = std::vector<std::uint64_t>(batch_words);
  std::vector<std::uint64_t> row_;
  /// Of the row under way, which may have begun on an earlier line.
  std::uint64_t cells_ = 0;
  std::uint64_t cells_in_line_ = 0;
  bool has_surplus_ = false;
  decltype(&baseline::digit_rows_to_bits) rows_to_bits_ = GRIDSOLVE_KERNEL(digit_rows_to_bits);
  decltype(&baseline::digit_blocks_to_bits) blocks_to_bits_ =
      GRIDSOLVE_KERNEL(digit_blocks_to_bits);
};

bool lines_show_a_mask(const Input& input, const ContestStart& start) {
  const bool ends_in_first_line =
      start.first_row_cells == 0 && (start.sizes_share_a_line || !start.columns);
  if (ends_in_first_line) return !is_named_as_table(input);
  // With any other number of cells, the text would be a ragged table.
  if (start.sizes_share_a_line) return start.first_row_cells != 2;
  const std::string& row = start.first_row;
  return start.columns > 1 && start.columns == static_cast<std::int64_t>(row.size()) &&
         row.find_first_not_of("01") == std::string::npos;
}

}  // namespace

bool is_circle_contest(Input& input, Doubts& doubts) {
  const auto start = peek_contest_start(input);
  if (!start || !lines_show_a_mask(input, *start)) {
    return fit_without_lines(input, CellForm::digit, doubts) == LooseLines::contest;
  }
  const std::string& row = start->first_row;
  warn_if_sizes_are_swapped(*start, std::count_if(row.begin(), row.end(), is_digit), doubts);
  return true;
}

BitMask read_circle_contest(Input& input) {
  return MaskReader(input).read();
}

}  // namespace gridsolve::io
