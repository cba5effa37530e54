#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "gridsolve/mines/position.hpp"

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
