// A byte of width, a byte of height, a big-endian mine count, then a byte of x and of y per mine.
#include <fmt/format.h>

#include <charconv>

#include "core/counted.hpp"
#include "io/mines/formats.hpp"
#include "io/mines/mine_bits.hpp"
#include "io/mines/typed_text.hpp"

namespace gridsolve::io {
namespace {

constexpr std::size_t header_size = 4;
constexpr int longest_side = 255;

int byte_at(std::string_view bytes, std::size_t offset) {
  return static_cast<unsigned char>(bytes[offset]);
}

int promised_mines(std::string_view bytes) {
  return byte_at(bytes, 2) << 8 | byte_at(bytes, 3);
}

std::size_t promised_size(std::string_view bytes) {
  return header_size + 2 * promised_mines(bytes);
}

}  // namespace

bool is_mbf(std::string_view bytes) {
  return bytes.size() >= header_size && bytes.size() == promised_size(bytes) &&
         promised_mines(bytes) <= byte_at(bytes, 0) * byte_at(bytes, 1);
}

std::optional<std::string> mbf_from_hex(std::string_view text) {
  std::string bytes;
  int line_count = 0;
  bool is_spaced = false;
  bool is_padded = false;
  Lines lines(text);
  while (auto line = next_bare(lines)) {
    ++line_count;
    for (std::string_view rest = line->text; !rest.empty(); skip_separators(rest)) {
      unsigned char byte = 0;
      const char* const digits = rest.data();
      if (rest.size() < 2 || std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2 ||
          bytes.size() == max_mbf_bytes) {
        return std::nullopt;
      }
      is_spaced = is_spaced || (bytes.empty() && rest.substr(2).starts_with(' '));
      is_padded = is_padded || rest[0] == '0';
      bytes += static_cast<char>(byte);
      rest.remove_prefix(2);
    }
  }
  // Rows of a position can be pairs of digits too, and so can ms_toollib's 10 and 11.
  const bool fits = is_spaced ? is_padded || is_mbf(bytes)
                              : line_count == 1 && bytes.size() > header_size && is_mbf(bytes);
  return fits ? std::optional(bytes) : std::nullopt;
}

mines::Board parse_mbf(std::string_view bytes) {
  if (bytes.size() < header_size) throw Error("this is too short for an MBF board");
  if (bytes.size() != promised_size(bytes)) {
    throw Error(fmt::format(
        "this is a damaged MBF board, or no board at all: its header says {}, which would make it "
        "{} bytes long",
        counted(promised_mines(bytes), "mine"), promised_size(bytes)));
  }
  mines::Board board = empty_board(byte_at(bytes, 0), byte_at(bytes, 1));
  for (std::size_t offset = header_size; offset < bytes.size(); offset += 2) {
    const Cell cell{byte_at(bytes, offset + 1), byte_at(bytes, offset)};
    const bool outside = cell.row >= board.rows || cell.column >= board.columns;
    if (outside || board.is_mine(cell)) {
      throw Error(fmt::format(
          "this MBF board is damaged: at byte {}, the mine in row {}, column {} {}", offset,
          cell.row + 1, cell.column + 1, outside ? "is off the board" : "is listed twice"));
    }
    board.mines[cell.row * board.columns + cell.column] = 1;
  }
  return board;
}

std::string mbf_bytes(const mines::Board& board) {
  if (board.rows > longest_side || board.columns > longest_side) {
    throw Error(fmt::format("MBF holds boards of at most {0}x{0} cells; choose another format",
                            longest_side));
  }
  std::string places;
  for (int row = 0; row < board.rows; ++row) {
    for (int column = 0; column < board.columns; ++column) {
      if (board.is_mine({row, column}))
        places += {static_cast<char>(column), static_cast<char>(row)};
    }
  }
  const std::size_t count = places.size() / 2;
  return std::string{static_cast<char>(board.columns), static_cast<char>(board.rows),
                     static_cast<char>(count >> 8), static_cast<char>(count)} +
         places;
}

}  // namespace gridsolve::io
