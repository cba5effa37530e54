#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gridsolve/mines/position.hpp"
#include "io/input.hpp"

// The lines of the contest's protocol. Cells count from 1 in text, and from 0 in structs.
// A line that breaks the protocol, or names a cell outside `board`, throws `Error`.
namespace gridsolve::io {

inline constexpr std::size_t max_protocol_line = 4096;

enum class Operation { open = 1, flag = 2, chord = 3, finish = 4 };

/// A line from the player.
struct Request {
  Operation operation = Operation::finish;
  Cell cell = {};
};

/// A line of the judge's reply.
struct Change {
  Cell cell;
  mines::Tile tile = mines::Tile::hidden;
};

/// Reads what a judge sends word by word, as `scanf` would, so its line ends do not matter. It
/// waits for no byte past a word's end, since the judge is waiting too.
class JudgeReader {
 public:
  explicit JudgeReader(Input input) : input_(std::move(input)) {}

  /// The next `count` words as a line for the parsers below. It has fewer if the input ends, or a
  /// word is no number.
  [[nodiscard]] std::string take(int count);
  /// The line of the last word, from 1, or 0 before the first.
  [[nodiscard]] std::size_t line() const { return word_line_; }

 private:
  [[nodiscard]] std::string take_one();

  Input input_;
  std::size_t line_ = 1;
  std::size_t word_line_ = 0;
};

[[nodiscard]] Request parse_request(std::string_view line, const mines::Position& board);
[[nodiscard]] std::string request_line(Request request);

[[nodiscard]] Cell parse_start_line(std::string_view line, const mines::Position& board);
[[nodiscard]] std::string start_line(Cell start);

[[nodiscard]] int parse_change_count(std::string_view line, const mines::Position& board);
[[nodiscard]] Change parse_change(std::string_view line, const mines::Position& board);
/// The count, and a line for each changed cell.
[[nodiscard]] std::string reply_lines(const std::vector<Cell>& changed,
                                      const mines::Position& position);

}  // namespace gridsolve::io
