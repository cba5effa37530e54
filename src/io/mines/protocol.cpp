#include "io/mines/protocol.hpp"

#include <fmt/format.h>

#include "io/mines/typed_text.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

constexpr std::string_view symbol_of_tile = "012345678-*";

class Fields {
 public:
  Fields(std::string_view line, std::string_view expected)
      : line_(trim(line)), rest_(line_), expected_(expected) {}

  int number() {
    std::string_view word = take_word(rest_);
    const auto value = take_number(word);
    if (!value || !word.empty()) fail();
    return *value;
  }

  Cell cell(const mines::Position& board) {
    const int row = number();
    const int column = number();
    if (row < 1 || row > board.rows || column < 1 || column > board.columns) {
      throw Error(fmt::format("{} names a cell outside rows 1 to {} and columns 1 to {}",
                              quote(line_), board.rows, board.columns));
    }
    return {row - 1, column - 1};
  }

  mines::Tile tile() {
    const std::string_view word = take_word(rest_);
    const std::size_t index = symbol_of_tile.find(word);
    if (word.size() != 1 || index == std::string_view::npos) fail();
    return static_cast<mines::Tile>(index);
  }

  void end() const {
    if (!rest_.empty()) fail();
  }

  [[noreturn]] void fail() const {
    throw Error(fmt::format("expected {}, but got {}", expected_, quote(line_)));
  }

 private:
  std::string_view line_;
  std::string_view rest_;
  std::string_view expected_;
};

}  // namespace

std::string JudgeReader::take(int count) {
  std::string line;
  for (; count > 0; --count) {
    const std::string word = take_one();
    if (!line.empty() && !word.empty()) line += ' ';
    line += word;
    if (word.empty() || !is_digit(word[0])) break;
  }
  return line;
}

std::string JudgeReader::take_one() {
  std::string word;
  for (auto bytes = input_.peek(1); !bytes.empty(); bytes = input_.peek(1)) {
    const unsigned char byte = bytes.front();
    input_.consume(1);
    line_ += byte == '\n';
    // Without its byte-order mark and its zero bytes, UTF-16 is ASCII.
    if (byte == 0 || (byte > 127 && word_line_ == 0)) continue;
    if (byte <= ' ') {
      if (word.empty()) continue;
      break;
    }
    word_line_ = line_;
    word += static_cast<char>(byte);
    if (word.size() > max_protocol_line) {
      throw Error(fmt::format("this line is longer than {} bytes", max_protocol_line));
    }
  }
  return word;
}

Request parse_request(std::string_view line, const mines::Position& board) {
  Fields fields(line, "'1 ROW COLUMN', '2 ROW COLUMN', '3 ROW COLUMN' or '4'");
  Request request{static_cast<Operation>(fields.number())};
  if (request.operation < Operation::open || request.operation > Operation::finish) fields.fail();
  if (request.operation != Operation::finish) request.cell = fields.cell(board);
  fields.end();
  return request;
}

std::string request_line(Request request) {
  const int operation = static_cast<int>(request.operation);
  if (request.operation == Operation::finish) return fmt::format("{}\n", operation);
  return fmt::format("{} {} {}\n", operation, request.cell.row + 1, request.cell.column + 1);
}

Cell parse_start_line(std::string_view line, const mines::Position& board) {
  Fields fields(line, "the safe cell as 'ROW COLUMN'");
  const Cell start = fields.cell(board);
  fields.end();
  return start;
}

std::string start_line(Cell start) {
  return fmt::format("{} {}\n", start.row + 1, start.column + 1);
}

int parse_change_count(std::string_view line, const mines::Position& board) {
  Fields fields(line, "the number of changed cells");
  const int count = fields.number();
  fields.end();
  if (count > board.rows * board.columns) {
    throw Error(fmt::format("the reply promises {} cells, but a {}x{} board has fewer", quote(line),
                            board.columns, board.rows));
  }
  return count;
}

Change parse_change(std::string_view line, const mines::Position& board) {
  Fields fields(line, "'ROW COLUMN' and one of 0 to 8, * or -");
  const Change change{fields.cell(board), fields.tile()};
  fields.end();
  return change;
}

std::string reply_lines(const std::vector<Cell>& changed, const mines::Position& position) {
  std::string lines = fmt::format("{}\n", changed.size());
  for (const Cell cell : changed) {
    lines += fmt::format("{} {} {}\n", cell.row + 1, cell.column + 1,
                         symbol_of_tile[static_cast<std::size_t>(position.at(cell))]);
  }
  return lines;
}

}  // namespace gridsolve::io
