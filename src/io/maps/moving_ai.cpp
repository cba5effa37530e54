#include "io/maps/moving_ai.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <string>
#include <vector>

#include "core/counted.hpp"
#include "io/raster/checks.hpp"
#include "io/text/encoding.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

constexpr std::size_t max_map_bytes = std::size_t{1} << 30;

enum Terrain : std::uint8_t { blocked, passable, unknown };

constexpr std::array<Terrain, 256> terrains = [] {
  std::array<Terrain, 256> table{};
  for (Terrain& terrain : table) terrain = unknown;
  for (const char letter : std::string_view(".GSgs")) table[letter] = passable;
  for (const char letter : std::string_view("@OTWotw")) table[letter] = blocked;
  return table;
}();

std::uint64_t parse_side(std::string_view text, std::string_view key, const Line& line) {
  std::uint64_t side = 0;
  const auto parsed = std::from_chars(text.data(), text.data() + text.size(), side);
  if (parsed.ec != std::errc{} || parsed.ptr != text.data() + text.size()) {
    throw LineError(line.number,
                    fmt::format("the {} must be a whole number, not {}", key, quote(text)));
  }
  return side;
}

/// Reads the lines up to `map`. Those with other keys, such as `type`, do not matter here.
Raster read_header(Lines& lines) {
  std::optional<std::uint64_t> rows;
  std::optional<std::uint64_t> columns;
  while (const std::optional<Line> line = lines.next_filled()) {
    std::string_view rest = line->text;
    const std::string_view key = take_word(rest);
    if (equal_ignoring_case(key, "height")) rows = parse_side(trim(rest), "height", *line);
    if (equal_ignoring_case(key, "width")) columns = parse_side(trim(rest), "width", *line);
    if (!equal_ignoring_case(line->text, "map")) continue;
    if (rows && columns) return sized_raster(*rows, *columns);
    throw LineError(line->number, "the lines 'height N' and 'width N' must come before 'map'");
  }
  throw Error("a Moving AI map needs the lines 'height N', 'width N' and 'map', and then its rows");
}

void parse_row(const Line& line, std::vector<Terrain>& cells) {
  for (std::size_t column = 0; column < std::min(line.text.size(), cells.size()); ++column) {
    cells[column] = terrains[static_cast<unsigned char>(line.text[column])];
    if (cells[column] != unknown) continue;
    throw LineError(line.number,
                    fmt::format("character {} is {}, but a cell is one of . G S @ O T W",
                                column + 1, quote(line.text.substr(column, 1))));
  }
  if (line.text.size() != cells.size()) {
    throw LineError(line.number, fmt::format("this row has {}, but the header says {}",
                                             counted(line.text.size(), "cell"), cells.size()));
  }
}

}  // namespace

void decode_moving_ai(const Decoding& decoding) {
  const std::string text = read_text(decoding.input, max_map_bytes);
  Lines lines(text);
  const Raster raster = read_header(lines);
  check_page(decoding.page, 1, raster);
  // Below this size the rows are read anyway, so that the error can name a line.
  constexpr std::uint64_t harmless_cells = 1 << 24;
  if (std::uint64_t{raster.rows} * raster.columns > text.size() + harmless_cells) {
    fail_too_short("Moving AI", raster);
  }
  decoding.sink.begin(raster);
  std::vector<Terrain> cells(raster.columns);
  for (std::size_t row = 0; row < raster.rows; ++row) {
    const std::optional<Line> line = lines.next_filled();
    if (!line)
      fail_cut_off("Moving AI", fmt::format("after {} of {}", row, counted(raster.rows, "row")));
    parse_row(*line, cells);
    decoding.sink.put({cells.data(), cells.size(), row});
  }
  if (const std::optional<Line> line = lines.next_filled()) {
    throw LineError(line->number, fmt::format("more follows the {} that the header promises",
                                              counted(raster.rows, "row")));
  }
}

}  // namespace gridsolve::io
