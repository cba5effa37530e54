#include "io/mines/files.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "io/mines/formats.hpp"
#include "io/mines/mine_bits.hpp"
#include "io/mines/typed_text.hpp"
#include "io/text/encoding.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

using mines::Board;

constexpr std::size_t max_text_bytes = std::size_t{512} << 20;

std::optional<MinesFormat> detect_text_format(std::string_view text) {
  Lines lines(text);
  while (const auto line = next_bare(lines)) {
    if (is_position_header(line->text)) return MinesFormat::mine;
    if (is_tatham_id(line->text)) return MinesFormat::tatham;
    if (is_zini_link(line->text)) return MinesFormat::zini;
    if (begins_board(line->text, lines.rest())) return MinesFormat::board;
    if (!is_prose(line->text)) break;
  }
  return std::nullopt;
}

std::vector<Board> parse_board_per_line(std::string_view text, MinesFormat format,
                                        Warnings& warnings) {
  const auto is_board = format == MinesFormat::tatham ? is_tatham_id : is_zini_link;
  const auto parse = format == MinesFormat::tatham ? parse_tatham_id : parse_zini_link;
  std::vector<Board> boards;
  Lines lines(text);
  while (const auto line = next_bare(lines)) {
    // Past the first board, a line without a space is a damaged one rather than a title.
    const bool has_words = boards.empty() || line->text.find(' ') != std::string_view::npos;
    if (has_words && is_prose(line->text) && !is_board(line->text)) {
      warn_of_title(*line, warnings);
    } else {
      on_line(line->number, [&] { add_board(boards, parse(line->text)); });
    }
  }
  if (boards.empty()) throw Error("there is no game ID or link here; give one to a line");
  return boards;
}

// The reader of the kind that the caller wants explains a doubtful text best.
MinesFile read_any(Input& input, Warnings& warnings, std::optional<MinesFormat> format,
                   MinesFormat if_in_doubt) {
  MinesFile file;
  const std::string_view head = input.peek(max_mbf_bytes + 1);
  if (format ? format == MinesFormat::mbf : is_mbf(head) || !looks_like_text(head)) {
    add_board(file.boards, parse_mbf(head));
    return file;
  }
  const std::string text = read_text(input, max_text_bytes);
  if (!format) format = detect_text_format(text).value_or(if_in_doubt);
  if (format == MinesFormat::mine) {
    file.position = parse_position(text, warnings);
  } else if (format == MinesFormat::board) {
    file.boards = parse_boards(text, warnings);
  } else {
    file.boards = parse_board_per_line(text, *format, warnings);
  }
  return file;
}

}  // namespace

MinesFormat mines_format_named(std::string_view name) {
  constexpr std::array<std::string_view, 5> names = {"mine", "board", "mbf", "tatham", "zini"};
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (equal_ignoring_case(name, names[index])) return static_cast<MinesFormat>(index);
  }
  throw Error(fmt::format("{} is no Minesweeper format; use mine, board, mbf, tatham or zini",
                          quote(name)));
}

MinesFile read_mines_file(Input& input, Warnings& warnings, std::optional<MinesFormat> format) {
  return read_any(input, warnings, format, MinesFormat::mine);
}

mines::Position read_position(Input& input, Warnings& warnings, std::optional<MinesFormat> format) {
  MinesFile file = read_mines_file(input, warnings, format);
  if (!file.position) {
    throw Error("this is a board, which shows its mines; give a position, as a player sees it");
  }
  return std::move(*file.position);
}

std::vector<Board> read_boards(Input& input, Warnings& warnings,
                               std::optional<MinesFormat> format) {
  MinesFile file = read_any(input, warnings, format, MinesFormat::board);
  if (file.position) {
    throw Error("this is a position, which hides its mines; analyze it, or give a board");
  }
  return std::move(file.boards);
}

std::string board_bytes(const Board& board, MinesFormat format) {
  switch (format) {
    case MinesFormat::board:
      return board_text(board);
    case MinesFormat::mbf:
      return mbf_bytes(board);
    case MinesFormat::tatham:
      return tatham_id(board) + '\n';
    case MinesFormat::zini:
      return zini_link(board) + '\n';
    case MinesFormat::mine:
      break;
  }
  throw Error("the mine format holds positions; write a board as board, mbf, tatham or zini");
}

}  // namespace gridsolve::io
