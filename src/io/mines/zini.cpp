// Links with the query b=SIZE&m=MINES, as the ZiNi calculator and LlamaSweeper make them.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "io/mines/formats.hpp"
#include "io/mines/mine_bits.hpp"
#include "io/mines/typed_text.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

constexpr int cells_per_digit = 5;
constexpr std::array<mines::Level, 3> levels = {mines::beginner, mines::intermediate,
                                                mines::expert};

mines::Level parse_size(std::string_view code) {
  if (code == "1" || code == "2" || code == "3") return levels[code[0] - '1'];
  if (code.size() < 2 || !std::all_of(code.begin(), code.end(), is_digit)) {
    throw Error(
        fmt::format("b is {}, but must be 1, 2, 3, or the width and then the height", quote(code)));
  }
  // Those programs pad the height to the width's digits, but never the width.
  std::string_view width = code.substr(0, code.size() / 2);
  std::string_view height = code.substr(code.size() / 2);
  return {*take_number(height), *take_number(width), 0};
}

std::string size_code(const mines::Board& board) {
  for (std::size_t index = 0; index < levels.size(); ++index) {
    if (levels[index].rows == board.rows && levels[index].columns == board.columns) {
      return std::to_string(index + 1);
    }
  }
  const std::size_t digits = std::to_string(std::max(board.rows, board.columns)).size();
  return fmt::format("{0:0{2}}{1:0{2}}", board.columns, board.rows, digits);
}

}  // namespace

bool is_zini_link(std::string_view line) {
  return query_value(line, "b=").has_value();
}

mines::Board parse_zini_link(std::string_view line) {
  const auto size = query_value(line, "b=");
  const auto layout = query_value(line, "m=");
  if (!size || !layout) throw Error("this link lacks b=SIZE&m=MINES; copy it whole, in quotes");
  const mines::Level level = parse_size(*size);
  return board_from_digits(level.columns, level.rows, *layout, cells_per_digit);
}

std::string zini_link(const mines::Board& board) {
  return fmt::format("https://llamasweeper.com/#/game/zini-explorer?b={}&m={}", size_code(board),
                     board_digits(board, cells_per_digit));
}

}  // namespace gridsolve::io
