// Game IDs of Simon Tatham's Mines: WxH[nN][a]:[x,y,][m|u]HEX. Only m is masked.
#include <fmt/core.h>

#include <array>
#include <charconv>

#ifndef __EMSCRIPTEN__
#include <sha1.h>
#endif

#include "io/mines/formats.hpp"
#include "io/mines/mine_bits.hpp"
#include "io/mines/typed_text.hpp"

namespace gridsolve::io {
namespace {

constexpr int cells_per_hex_digit = 4;

using Bits = std::vector<std::uint8_t>;

enum class Half { first, second };

#ifdef __EMSCRIPTEN__
constexpr bool has_sha1 = false;

void mask_half(Bits&, Half) {
  throw Error(
      "Tatham's masked IDs and saved games need SHA-1, which the page lacks; use the command");
}
#else
constexpr bool has_sha1 = true;

// XORs one half of the bytes with SHA1(s + "0") SHA1(s + "1") ..., where s is the other half.
void mask_half(Bits& bits, Half half) {
  std::vector<std::uint8_t> bytes((bits.size() + 7) / 8);
  for (std::size_t bit = 0; bit < bits.size(); ++bit) bytes[bit / 8] |= bits[bit] << (7 - bit % 8);
  const std::size_t middle = bytes.size() / 2;
  const bool first = half == Half::first;

  SHA1_CTX after_key;
  SHA1Init(&after_key);
  SHA1Update(&after_key, bytes.data() + (first ? middle : 0),
             first ? bytes.size() - middle : middle);
  std::size_t bit = first ? 0 : 8 * middle;
  const std::size_t end = first ? 8 * middle : bits.size();
  for (int block = 0; bit < end; ++block) {
    const std::string counter = std::to_string(block);
    SHA1_CTX hash = after_key;
    SHA1Update(&hash, reinterpret_cast<const std::uint8_t*>(counter.data()), counter.size());
    std::array<std::uint8_t, SHA1_DIGEST_LENGTH> digest{};
    SHA1Final(digest.data(), &hash);
    for (std::size_t used = 0; used < 8 * digest.size() && bit < end; ++used, ++bit) {
      bits[bit] ^= digest[used / 8] >> (7 - used % 8) & 1;
    }
  }
}
#endif

// The game's web page links to an ID after a '#', with percent escapes.
std::string id_in(std::string_view line) {
  const std::size_t scheme = line.find("://");
  if (scheme == std::string_view::npos) return std::string(line);
  line.remove_prefix(line.find('#') + 1);
  std::string id;
  while (!line.empty()) {
    auto character = static_cast<unsigned char>(line.front());
    const bool escaped = character == '%' && line.size() >= 3 &&
                         std::from_chars(&line[1], &line[1] + 2, character, 16).ec == std::errc{};
    id += static_cast<char>(character);
    line.remove_prefix(escaped ? 3 : 1);
  }
  return id;
}

// Takes the parameters, which end before ':' or '#'.
std::optional<mines::Level> take_size(std::string_view& id) {
  const auto columns = take_number(id);
  const auto rows = take_prefix(id, "x") ? take_number(id) : std::nullopt;
  // The rest only steers the game's own generator.
  while (take_number(id) || take_prefix(id, "n") || take_prefix(id, "a") || take_prefix(id, "x") ||
         take_prefix(id, "y")) {
  }
  if (!columns || !rows || !(id.starts_with(':') || id.starts_with('#'))) return std::nullopt;
  return mines::Level{*rows, *columns, 0};
}

std::optional<Cell> take_start(std::string_view& id) {
  if (id.find(',') == std::string_view::npos) return std::nullopt;
  const auto x = take_number(id);
  const auto y = take_prefix(id, ",") ? take_number(id) : std::nullopt;
  if (!x || !y || !take_prefix(id, ",")) throw Error("the first click of a game ID must read x,y,");
  return Cell{*y, *x};
}

}  // namespace

bool is_tatham_id(std::string_view line) {
  const std::string text = id_in(line);
  std::string_view id = text;
  return take_size(id).has_value();
}

mines::Board parse_tatham_id(std::string_view line) {
  const std::string text = id_in(line);
  std::string_view id = text;
  const auto size = take_size(id);
  if (!size) throw Error("this is no game ID; one begins like 9x9:4,4,m");
  if (!take_prefix(id, ":") || take_prefix(id, "r")) {
    throw Error("this ID is a seed and has no mines yet; click a cell, then copy the game ID");
  }
  const std::optional<Cell> start = take_start(id);
  const bool masked = take_prefix(id, "m");
  if (!masked) take_prefix(id, "u");
  mines::Board board = board_from_digits(size->columns, size->rows, id, cells_per_hex_digit);
  if (masked) {
    mask_half(board.mines, Half::second);
    mask_half(board.mines, Half::first);
  }
  board.start = start;
  return board;
}

std::string tatham_id(const mines::Board& board) {
  mines::Board shown = board;
  if (has_sha1) {
    for (std::uint8_t& mine : shown.mines) mine = mine != 0;
    mask_half(shown.mines, Half::first);
    mask_half(shown.mines, Half::second);
  }
  const std::string start =
      board.start ? fmt::format("{},{},", board.start->column, board.start->row) : "";
  return fmt::format("{}x{}:{}{}{}", board.columns, board.rows, start, has_sha1 ? 'm' : 'u',
                     board_digits(shown, cells_per_hex_digit));
}

}  // namespace gridsolve::io
