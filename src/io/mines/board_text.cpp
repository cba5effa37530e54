#include <fmt/format.h>

#include <utility>

#include "core/counted.hpp"
#include "io/mines/formats.hpp"
#include "io/mines/mine_bits.hpp"
#include "io/mines/typed_text.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

using mines::Board;

constexpr std::string_view board_symbols = ".*";
constexpr std::string_view board_advice =
    "a board is a line ROW COLUMN, then rows of * for a mine and . for a safe cell";

std::optional<Cell> parse_start(std::string_view line) {
  const auto row = take_number(line);
  skip_separators(line);
  const auto column = take_number(line);
  if (!row || !column || !line.empty()) return std::nullopt;
  return Cell{*row - 1, *column - 1};
}

class BoardsReader {
 public:
  explicit BoardsReader(Warnings& warnings) : warnings_(warnings) {}

  std::vector<Board> read(std::string_view text) {
    Lines lines(text);
    while (const auto line = next_bare(lines)) {
      if (const auto start = parse_start(line->text)) {
        begin_board(*line, start);
      } else if (is_prose(line->text)) {
        warn_of_title(*line, warnings_);
      } else {
        add_row(*line);
      }
    }
    finish_board();
    if (boards_.empty()) throw Error(fmt::format("there is no board here; {}", board_advice));
    return std::move(boards_);
  }

 private:
  void begin_board(const Line& line, std::optional<Cell> start) {
    finish_board();
    board_ = Board{0, 0, {}, start};
    first_line_ = last_line_ = line.number;
  }

  void finish_board() {
    if (!board_) return;
    if (board_->rows == 0) {
      throw LineError(first_line_, fmt::format("no rows follow this start; {}", board_advice));
    }
    on_line(first_line_, [&] { add_board(boards_, std::move(*board_)); });
  }

  void add_row(const Line& line) {
    const std::string cells = row_cells(line, board_symbols, board_advice);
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
    for (const char symbol : cells) board_->mines.push_back(symbol == '*');
    last_line_ = line.number;
  }

  Warnings& warnings_;
  std::vector<Board> boards_;
  std::optional<Board> board_;
  std::size_t first_line_ = 0;
  std::size_t last_line_ = 0;
  bool double_spaced_ = false;
};

}  // namespace

bool begins_board(std::string_view line, std::string_view rest) {
  // Only a mine tells rows of dots from the hidden cells of a typed position.
  const auto mine_follows = [&] { return rest.find('*') != std::string_view::npos; };
  if (!parse_start(line)) {
    return row_width(line, board_symbols) > 0 && (row_width(line, ".") == 0 || mine_follows());
  }
  Lines lines(rest);
  const auto row = next_bare(lines);
  const std::size_t width = row ? row_width(row->text, board_symbols) : 0;
  return width > 0 && (width != 2 || mine_follows());
}

std::vector<Board> parse_boards(std::string_view text, Warnings& warnings) {
  return BoardsReader(warnings).read(text);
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
