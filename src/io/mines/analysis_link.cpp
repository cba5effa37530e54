// JSMinesweeper's links to a position: analysis=, then the width, the height and the mines in two,
// two and four digits of base 62, then runs of equal cells in reading order.
#include <algorithm>
#include <array>

#include "io/mines/formats.hpp"
#include "io/mines/mine_bits.hpp"
#include "io/mines/typed_text.hpp"

namespace gridsolve::io {
namespace {

constexpr std::string_view base_62 =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

// A run's length is written in its cell's own digits, or with a single digit by repeating it.
struct LinkCell {
  std::string_view digits;
  mines::Tile tile;
  /// The numbers around it were lowered by one, which makes longer runs.
  bool was_subtracted = false;
};

constexpr std::array<LinkCell, 13> link_cells = {{{"abcdefghij", mines::number_tile(0)},
                                                  {"klmnopq", mines::number_tile(1)},
                                                  {"rstuv", mines::number_tile(2)},
                                                  {"wxyzA", mines::number_tile(3)},
                                                  {"BCDE", mines::number_tile(4)},
                                                  {"FGH", mines::number_tile(5)},
                                                  {"IJK", mines::number_tile(6)},
                                                  {"L", mines::number_tile(7)},
                                                  {"M", mines::number_tile(8)},
                                                  {"NOPQ", mines::Tile::hidden, true},
                                                  {"RSTUVWXYZ0", mines::Tile::hidden},
                                                  {"12345678", mines::Tile::flagged, true},
                                                  {"9", mines::Tile::flagged}}};

void require_whole_link(bool holds) {
  if (!holds) throw Error("this link's analysis= is damaged or cut off; copy it whole, in quotes");
}

int take_base_62(std::string_view& code, int digits) {
  int value = 0;
  for (; digits > 0; --digits, code.remove_prefix(1)) {
    require_whole_link(!code.empty());
    value = value * base_62.size() + base_62.find(code.front());
  }
  return value;
}

// Takes a run of `cell`, if one comes next, and returns its length.
std::size_t take_run(std::string_view& code, const LinkCell& cell, std::size_t longest) {
  const std::size_t base = cell.digits.size();
  std::size_t length = 0;
  for (; !code.empty() && cell.digits.find(code.front()) < base; code.remove_prefix(1)) {
    length = base == 1 ? length + 1 : length * base + cell.digits.find(code.front());
    require_whole_link(length <= longest);
  }
  return length;
}

}  // namespace

bool is_analysis_link(std::string_view line) {
  return query_value(line, "analysis=").has_value();
}

mines::Position parse_analysis_link(std::string_view line) {
  std::string_view code = query_value(line, "analysis=").value_or("");
  require_whole_link(code.find_first_not_of(base_62) == std::string_view::npos);
  const int columns = take_base_62(code, 2);
  const int rows = take_base_62(code, 2);
  mines::Position position{rows, columns, take_base_62(code, 4), {}};
  mines::Board subtracted = empty_board(columns, rows);
  const std::size_t cells = subtracted.mines.size();
  auto& tiles = position.tiles;
  while (!code.empty()) {
    for (const LinkCell& cell : link_cells) {
      const std::size_t length = take_run(code, cell, cells - tiles.size());
      std::fill_n(subtracted.mines.data() + tiles.size(), length, cell.was_subtracted);
      tiles.insert(tiles.end(), length, cell.tile);
    }
  }
  require_whole_link(tiles.size() == cells && position.mine_count <= rows * columns);
  for (int index = 0; index < rows * columns; ++index) {
    if (!mines::is_open(tiles[index])) continue;
    const int number = mines::number_of(tiles[index]) +
                       mines_around(subtracted, {index / columns, index % columns});
    require_whole_link(number <= 8);
    tiles[index] = mines::number_tile(number);
  }
  return position;
}

}  // namespace gridsolve::io
