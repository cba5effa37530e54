#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridsolve/mines/board.hpp"
#include "gridsolve/mines/position.hpp"
#include "io/mines/files.hpp"

// The single formats behind files.hpp. Text arrives decoded, and a line arrives trimmed.
namespace gridsolve::io {

[[nodiscard]] bool is_position_header(std::string_view line);
[[nodiscard]] mines::Position parse_position(std::string_view text, Doubts& doubts);

[[nodiscard]] bool is_analysis_link(std::string_view line);
[[nodiscard]] mines::Position parse_analysis_link(std::string_view line);

/// Whether `line`, with `rest` after it, begins what can only be a board.
[[nodiscard]] bool begins_board(std::string_view line, std::string_view rest);
[[nodiscard]] std::vector<mines::Board> parse_boards(std::string_view text, Doubts& doubts);
[[nodiscard]] std::string board_text(const mines::Board& board);

inline constexpr std::size_t max_mbf_bytes = 4 + 2 * 0xFFFF;
/// Whether the whole of `bytes` has the length that its MBF header promises.
[[nodiscard]] bool is_mbf(std::string_view bytes);
/// The bytes, if `text` is such a file in hexadecimal, as LlamaSweeper copies it.
[[nodiscard]] std::optional<std::string> mbf_from_hex(std::string_view text);
[[nodiscard]] mines::Board parse_mbf(std::string_view bytes);
[[nodiscard]] std::string mbf_bytes(const mines::Board& board);

[[nodiscard]] bool is_tatham_id(std::string_view line);
[[nodiscard]] mines::Board parse_tatham_id(std::string_view line);
[[nodiscard]] std::string tatham_id(const mines::Board& board);

/// Whether `line` is the first of a game that Tatham's program saved.
[[nodiscard]] bool is_tatham_save(std::string_view line);
/// The board, and the position that its moves lead to.
[[nodiscard]] MinesFile parse_tatham_save(std::string_view text);

[[nodiscard]] bool is_zini_link(std::string_view line);
[[nodiscard]] mines::Board parse_zini_link(std::string_view line);
[[nodiscard]] std::string zini_link(const mines::Board& board);

}  // namespace gridsolve::io
