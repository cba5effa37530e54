#include "io/mines/files.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "io/foreign.hpp"
#include "io/mines/formats.hpp"
#include "io/mines/mine_bits.hpp"
#include "io/mines/spellings.hpp"
#include "io/mines/typed_text.hpp"
#include "io/text/encoding.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

using mines::Board;

constexpr std::size_t max_text_bytes = std::size_t{512} << 20;

std::optional<MinesFormat> detect_text_format(std::string_view text, MinesWish wish) {
  Lines lines(text);
  while (const auto line = next_bare(lines)) {
    if (is_position_header(line->text)) return MinesFormat::mine;
    if (is_tatham_id(line->text) || is_tatham_save(line->text)) return MinesFormat::tatham;
    // JSMinesweeper's links may hold a position and a board at once.
    const bool board_wins = wish == MinesWish::boards && is_zini_link(line->text);
    if (is_analysis_link(line->text) && !board_wins) return MinesFormat::mine;
    if (is_zini_link(line->text)) return MinesFormat::zini;
    if (begins_board(line->text, lines.rest())) return MinesFormat::board;
    if (!is_prose(line->text)) break;
  }
  return std::nullopt;
}

std::vector<Board> parse_board_per_line(std::string_view text, MinesFormat format, Doubts& doubts) {
  const auto is_board = format == MinesFormat::tatham ? is_tatham_id : is_zini_link;
  const auto parse = format == MinesFormat::tatham ? parse_tatham_id : parse_zini_link;
  std::vector<Board> boards;
  Lines lines(text);
  while (const auto line = next_bare(lines)) {
    // Past the first board, a line without a space is a damaged one rather than a title.
    const bool has_words = boards.empty() || line->text.find(' ') != std::string_view::npos;
    if (has_words && is_prose(line->text) && !is_board(line->text)) {
      warn_of_title(*line, doubts);
    } else {
      on_line(line->number, [&] { add_board(boards, parse(line->text)); });
    }
  }
  if (boards.empty()) throw Error("there is no game ID or link here; give one to a line");
  return boards;
}

// Only the rules of the game tell a board with digits from a position with stars for flags.
bool is_numbered_board(std::string_view text) {
  try {
    Doubts ignored;
    return text.find('*') != std::string_view::npos && !parse_boards(text, ignored).empty();
  } catch (const Error&) {
    return false;
  }
}

// The reader of the kind that the caller wants explains a doubtful text best.
MinesFormat likely_format(std::string_view text, MinesWish wish) {
  if (const auto format = detect_text_format(text, wish)) return *format;
  const bool is_board =
      wish == MinesWish::boards || (wish == MinesWish::either && is_numbered_board(text));
  return is_board ? MinesFormat::board : MinesFormat::mine;
}

MinesFile read_mbf(std::string_view bytes) {
  MinesFile file;
  add_board(file.boards, parse_mbf(bytes));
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

bool is_mines_code(std::string_view text) {
  return is_tatham_id(text) || is_zini_link(text) || is_analysis_link(text) || mbf_from_hex(text);
}

MinesFile read_mines_file(Input& input, Doubts& doubts, std::optional<MinesFormat> format,
                          MinesWish wish) {
  const bool may_be_mbf = !format || format == MinesFormat::mbf;
  const std::string_view head = input.peek(max_mbf_bytes + 1);
  if (may_be_mbf && is_mbf(head)) return read_mbf(head);
  if (!format) refuse_foreign(input);
  if (may_be_mbf && !looks_like_text(head)) return read_mbf(head);
  std::string text = read_text(input, max_text_bytes);
  if (const auto bytes = may_be_mbf ? mbf_from_hex(text) : std::nullopt) return read_mbf(*bytes);
  if (format == MinesFormat::mbf) return read_mbf(text);

  const bool has_spoilers = respell_cells(text);
  if (!format) format = has_spoilers ? MinesFormat::board : likely_format(text, wish);
  if (format == MinesFormat::mine) return {parse_position(text, doubts), {}};
  if (format == MinesFormat::board) return {std::nullopt, parse_boards(text, doubts)};
  Lines lines(text);
  if (is_tatham_save(next_bare(lines).value_or(Line{}).text)) return parse_tatham_save(text);
  return {std::nullopt, parse_board_per_line(text, *format, doubts)};
}

mines::Position read_position(Input& input, Doubts& doubts, std::optional<MinesFormat> format) {
  MinesFile file = read_mines_file(input, doubts, format, MinesWish::position);
  if (!file.position) {
    throw Error("this is a board, which shows its mines; give a position, as a player sees it");
  }
  return std::move(*file.position);
}

std::vector<Board> read_boards(Input& input, Doubts& doubts, std::optional<MinesFormat> format) {
  MinesFile file = read_mines_file(input, doubts, format, MinesWish::boards);
  if (file.boards.empty()) {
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
