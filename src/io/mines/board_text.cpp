#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/counted.hpp"
#include "io/mines/formats.hpp"
#include "io/mines/mine_bits.hpp"
#include "io/mines/spellings.hpp"
#include "io/mines/typed_text.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

using mines::Board;

constexpr std::string_view board_symbols = ".*";
constexpr std::string_view numbered_board_symbols = ".*012345678-_";
// Where a text has no star, one of these is the mine.
constexpr std::string_view other_mine_signs = "xXMB9";
constexpr std::string_view board_advice =
    "a board is a line ROW COLUMN, then rows of * for a mine and . for a safe cell";

std::optional<Cell> parse_start(std::string_view line) {
  const auto row = take_number(line);
  skip_separators(line);
  const auto column = take_number(line);
  if (!row || !column || !line.empty()) return std::nullopt;
  return Cell{*row - 1, *column - 1};
}

bool starts_with_its_size(const Board& board) {
  return board.start == Cell{board.rows - 1, board.columns - 1};
}

// Digits among rows of dots and stars make a typed position just as likely.
bool has_digits_below(Lines lines) {
  for (int row = 0; row < mines::max_side; ++row) {
    const auto line = next_bare(lines);
    if (!line || parse_start(line->text) || is_prose(line->text)) return false;
    if (std::any_of(line->text.begin(), line->text.end(), is_digit)) return true;
  }
  return false;
}

class BoardsReader {
 public:
  explicit BoardsReader(Doubts& doubts) : doubts_(doubts) {}

  std::vector<Board> read(std::string_view text) {
    mine_signs_ = text.find('*') == std::string_view::npos ? other_mine_signs : "*";
    symbols_ = fmt::format("{}{}{}", numbered_board_symbols, mine_signs_, uncovered_zero);
    Lines lines(text);
    while (const auto line = next_bare(lines)) {
      if (const auto start = parse_start(line->text)) {
        begin_board(*line, start);
      } else if (is_prose(line->text)) {
        warn_of_title(*line, doubts_);
      } else {
        add_row(*line);
      }
    }
    finish_board();
    if (boards_.empty()) throw Error(fmt::format("there is no board here; {}", board_advice));
    if (std::all_of(boards_.begin(), boards_.end(), starts_with_its_size)) {
      doubts_.warn("size-line", fmt::format("'{0} {1}' is read as the start, row {0}, column {1}; "
                                            "remove that line if it is the size",
                                            boards_[0].rows, boards_[0].columns));
    }
    return std::move(boards_);
  }

 private:
  void begin_board(const Line& line, std::optional<Cell> start) {
    finish_board();
    board_ = Board{0, 0, {}, start};
    first_line_ = last_line_ = line.number;
    signs_.clear();
    row_lines_.clear();
  }

  void finish_board() {
    if (!board_) return;
    if (board_->rows == 0) {
      throw LineError(first_line_, fmt::format("no rows follow this start; {}", board_advice));
    }
    const bool size_is_no_start =
        starts_with_its_size(*board_)
            ? board_->mines.back() != 0
            : board_->start == Cell{board_->columns - 1, board_->rows - 1};
    if (size_is_no_start) {
      throw LineError(first_line_,
                      "this line must name a safe cell to start from; remove it if it is the size");
    }
    check_numbers();
    on_line(first_line_, [&] { add_board(boards_, std::move(*board_)); });
  }

  void check_numbers() {
    for (int index = 0; index < board_->rows * board_->columns; ++index) {
      const char sign = signs_[index];
      if (sign == '.' || board_->mines[index] != 0) continue;
      const Cell cell{index / board_->columns, index % board_->columns};
      if (sign == uncovered_zero && !board_->start) board_->start = cell;
      const int around = mines_around(*board_, cell);
      if (!is_digit(sign) || sign - '0' == around) continue;
      throw LineError(
          row_lines_[cell.row],
          fmt::format("column {} says {}, but touches {}; a board shows every mine as *",
                      cell.column + 1, sign, counted(around, "mine")));
    }
  }

  void add_row(const Line& line) {
    const std::string cells = row_cells(line, symbols_, board_advice);
    const bool after_gap = line.number > last_line_ + 1;
    if (!board_ || (after_gap && !board_->start)) begin_board(line, std::nullopt);
    if (board_->rows == 0) {
      board_->columns = static_cast<int>(cells.size());
      double_spaced_ = after_gap;
    } else if (after_gap && !double_spaced_) {
      throw LineError(line.number,
                      "the board above has ended; remove the gap before this row, or give these "
                      "rows a line ROW COLUMN of their own");
    }
    if (cells.size() != static_cast<std::size_t>(board_->columns)) {
      throw LineError(line.number, fmt::format("this row has {}, but the board's first row has {}",
                                               counted(cells.size(), "cell"), board_->columns));
    }
    on_line(line.number, [&] { check_mines_size(board_->columns, ++board_->rows); });
    for (const char symbol : cells)
      board_->mines.push_back(mine_signs_.find(symbol) != std::string_view::npos);
    signs_ += cells;
    row_lines_.push_back(line.number);
    last_line_ = line.number;
  }

  Doubts& doubts_;
  std::vector<Board> boards_;
  std::string_view mine_signs_;
  std::string symbols_;
  std::optional<Board> board_;
  std::string signs_;
  std::vector<std::size_t> row_lines_;
  std::size_t first_line_ = 0;
  std::size_t last_line_ = 0;
  bool double_spaced_ = false;
};

}  // namespace

bool begins_board(std::string_view line, std::string_view rest) {
  // Only a mine tells rows of dots from the hidden cells of a typed position.
  const auto mine_follows = [&] { return rest.find('*') != std::string_view::npos; };
  if (!parse_start(line)) {
    return row_width(line, board_symbols) > 0 && (row_width(line, ".") == 0 || mine_follows()) &&
           !has_digits_below(Lines(rest));
  }
  Lines lines(rest);
  const auto row = next_bare(lines);
  if (!row) return false;
  // With two cells to a row, the first line might be a row too.
  if (row_width(row->text, numbered_board_symbols) == 2) {
    return row_width(row->text, board_symbols) == 2 && mine_follows();
  }
  return row_width(row->text, mine_follows() ? numbered_board_symbols : board_symbols) > 0;
}

std::vector<Board> parse_boards(std::string_view text, Doubts& doubts) {
  return BoardsReader(doubts).read(text);
}

std::string board_text(const Board& board) {
  std::string text;
  if (board.start) text = fmt::format("{} {}\n", board.start->row + 1, board.start->column + 1);
  for (int row = 0; row < board.rows; ++row) {
    for (int column = 0; column < board.columns; ++column) {
      text += board_symbols[board.is_mine({row, column})];
    }
    text += '\n';
  }
  return text;
}

}  // namespace gridsolve::io
