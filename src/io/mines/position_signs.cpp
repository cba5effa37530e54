#include "io/mines/position_signs.hpp"

#include <fmt/format.h>

#include "io/input.hpp"
#include "io/mines/mine_bits.hpp"
#include "io/text/lines.hpp"

namespace gridsolve::io {
namespace {

constexpr std::string_view hidden_signs = "Hh?.#m";
constexpr std::string_view crosses = "xX";
constexpr std::string_view flag_signs = "FfM*!";

bool has_any(std::string_view text, std::string_view signs) {
  return text.find_first_of(signs) != std::string_view::npos;
}

// A dash or a line is a hidden cell, unless other signs are, and there is no 0.
bool blanks_are_zeros(std::string_view signs, const mines::Position& size, Doubts& doubts) {
  if (!has_any(signs, "-_") || has_any(signs, "0")) return false;
  // Tatham's text copy.
  if (has_any(signs, "-") && has_any(signs, "?")) return true;
  if (!has_any(signs, hidden_signs) && !has_any(signs, crosses)) return false;
  // A zero would have opened its neighbours.
  bool touches_hidden = false;
  for (int index = 0; index < size.rows * size.columns; ++index) {
    if (signs[index] != '-' && signs[index] != '_') continue;
    for_neighbours(size, {index / size.columns, index % size.columns}, [&](Cell cell) {
      const std::string_view sign = signs.substr(cell.row * size.columns + cell.column, 1);
      touches_hidden = touches_hidden || has_any(sign, hidden_signs) || has_any(sign, crosses);
    });
  }
  doubts.warn("blank-sign",
              touches_hidden
                  ? "dashes or pale squares are read as hidden cells; write 0 for an open one"
                  : "dashes or pale squares are read as open zeros; write H for a hidden cell");
  return !touches_hidden;
}

}  // namespace

void read_signs(std::string_view signs, const std::vector<std::size_t>& lines,
                mines::Position& position, Doubts& doubts) {
  const bool zeros = blanks_are_zeros(signs, position, doubts);
  const bool blanks_are_hidden = !zeros && has_any(signs, "-_");
  const std::size_t cross = signs.find_first_of(crosses);
  if (cross != std::string_view::npos && (has_any(signs, hidden_signs) || blanks_are_hidden)) {
    throw LineError(
        lines[cross / position.columns],
        fmt::format(
            "column {} has '{}', which may be a mine, since hidden cells have another sign; "
            "write H for a hidden cell and F for a flag",
            cross % position.columns + 1, signs[cross]));
  }
  // Some programs draw an open zero as a dot, and then need another sign for hidden cells.
  if (has_any(signs, ".") && (has_any(signs, "Hh?#m") || blanks_are_hidden)) {
    doubts.warn("dot-sign", "'.' is read as a hidden cell; write 0 if it means an open one");
  }
  for (char sign : signs) {
    if (zeros && (sign == '-' || sign == '_')) sign = '0';
    position.tiles.push_back(is_digit(sign)                    ? mines::number_tile(sign - '0')
                             : has_any({&sign, 1}, flag_signs) ? mines::Tile::flagged
                                                               : mines::Tile::hidden);
  }
}

}  // namespace gridsolve::io
