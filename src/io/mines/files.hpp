#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridsolve/mines/board.hpp"
#include "gridsolve/mines/position.hpp"
#include "io/input.hpp"

namespace gridsolve::io {

enum class MinesFormat {
  mine,    ///< A position: `WxHxMINES` and rows of tiles, or a typed grid without that line.
  board,   ///< Boards: `ROW COLUMN` and rows of `*` and `.`.
  mbf,     ///< One board, binary, without a start.
  tatham,  ///< Game IDs of Simon Tatham's Mines, one to a line.
  zini     ///< Links of the ZiNi calculator and LlamaSweeper, one to a line, without a start.
};

/// The format called "mine", "board", "mbf", "tatham" or "zini". Throws `Error` for other names.
[[nodiscard]] MinesFormat mines_format_named(std::string_view name);

/// Either a position, or at least one board.
struct MinesFile {
  std::optional<mines::Position> position;
  std::vector<mines::Board> boards;
};

/// Reads any format, told from the content unless `format` names it. Throws `LineError` or `Error`.
[[nodiscard]] MinesFile read_mines_file(Input& input, Warnings& warnings,
                                        std::optional<MinesFormat> format = {});

/// As `read_mines_file`, but boards are refused.
[[nodiscard]] mines::Position read_position(Input& input, Warnings& warnings,
                                            std::optional<MinesFormat> format = {});

/// As `read_mines_file`, but a position is refused.
[[nodiscard]] std::vector<mines::Board> read_boards(Input& input, Warnings& warnings,
                                                    std::optional<MinesFormat> format = {});

/// A position in the `mine` format, with its last newline.
[[nodiscard]] std::string position_text(const mines::Position& position);

/// One board in any format but `mine`; text ends with a newline. Boards in the `board` format
/// need an empty line between them. Throws `Error` if the format cannot hold the board.
[[nodiscard]] std::string board_bytes(const mines::Board& board,
                                      MinesFormat format = MinesFormat::board);

}  // namespace gridsolve::io
