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
  mine,    ///< A position: `WxHxMINES` and rows of tiles, or a typed grid without that line, or a
           ///< link.
  board,   ///< Boards: `ROW COLUMN` and rows of `*` and `.`.
  mbf,     ///< One board, binary, without a start.
  tatham,  ///< Game IDs of Simon Tatham's Mines, one to a line, or a saved game.
  zini     ///< Links of the ZiNi calculator and LlamaSweeper, one to a line, without a start.
};

/// The format called "mine", "board", "mbf", "tatham" or "zini". Throws `Error` for other names.
[[nodiscard]] MinesFormat mines_format_named(std::string_view name);

/// A position, or at least one board. A saved game has both.
struct MinesFile {
  std::optional<mines::Position> position;
  std::vector<mines::Board> boards;
};

/// What to make of a text that can be read either way, such as a board with all its digits.
enum class MinesWish { position, boards, either };

/// Whether `text` is a game ID, a link or a board in hexadecimal, which may stand in for a file.
[[nodiscard]] bool is_mines_code(std::string_view text);

/// Reads any format, told from the content unless `format` names it. Throws `LineError` or `Error`.
[[nodiscard]] MinesFile read_mines_file(Input& input, Doubts& doubts,
                                        std::optional<MinesFormat> format = {},
                                        MinesWish wish = MinesWish::either);

/// As `read_mines_file`, but boards are refused.
[[nodiscard]] mines::Position read_position(Input& input, Doubts& doubts,
                                            std::optional<MinesFormat> format = {});

/// As `read_mines_file`, but a position is refused.
[[nodiscard]] std::vector<mines::Board> read_boards(Input& input, Doubts& doubts,
                                                    std::optional<MinesFormat> format = {});

/// The rows of a position in the `mine` format.
[[nodiscard]] std::vector<std::string> position_rows(const mines::Position& position);

/// A position in the `mine` format, with its last newline.
[[nodiscard]] std::string position_text(const mines::Position& position);

/// One board in any format but `mine`; text ends with a newline. Boards in the `board` format
/// need an empty line between them. Throws `Error` if the format cannot hold the board.
[[nodiscard]] std::string board_bytes(const mines::Board& board,
                                      MinesFormat format = MinesFormat::board);

}  // namespace gridsolve::io
