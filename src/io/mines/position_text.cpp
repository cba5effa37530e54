#include <fmt/format.h>

#include <utility>

#include "core/counted.hpp"
#include "io/mines/files.hpp"
#include "io/mines/formats.hpp"
#include "io/mines/mine_bits.hpp"
#include "io/mines/typed_text.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

using mines::Position;
using mines::Tile;

constexpr std::string_view position_symbols = "Hh012345678Ff?.#";
constexpr std::string_view position_advice =
    "write 0 to 8 for an open cell, H for a hidden one and F for a flag";

bool take_times_sign(std::string_view& text) {
  text = trim(text);
  const bool taken = take_prefix(text, "x") || take_prefix(text, "×");
  text = trim(text);
  return taken;
}

// A position without tiles.
std::optional<Position> parse_header(std::string_view line) {
  const auto columns = take_number(line);
  if (!columns || !take_times_sign(line)) return std::nullopt;
  const auto rows = take_number(line);
  std::optional<int> mine_count;
  if (take_times_sign(line) || take_prefix(line, "/")) {
    mine_count = take_number(line);
    if (!mine_count) return std::nullopt;
  }
  if (!rows || !line.empty()) return std::nullopt;
  return Position{*rows, *columns, mine_count, {}};
}

bool resembles_header(std::string_view line) {
  return take_number(line) && take_times_sign(line) && take_number(line);
}

Tile tile_of(char symbol) {
  if (is_digit(symbol)) return mines::number_tile(symbol - '0');
  return symbol == 'F' || symbol == 'f' ? Tile::flagged : Tile::hidden;
}

class PositionReader {
 public:
  PositionReader(std::string_view text, Warnings& warnings) : lines_(text), warnings_(warnings) {}

  Position read() {
    auto line = next_bare(lines_);
    while (line && is_prose(line->text) && !resembles_header(line->text)) {
      warn_of_title(*line, warnings_);
      line = next_bare(lines_);
    }
    if (!line) throw Error("there is no position here; give a line WxHxMINES and rows of tiles");
    if (resembles_header(line->text)) {
      read_sized_grid(*line);
    } else {
      read_bare_grid(*line);
    }
    // Some programs draw an open zero as a dot, and then need another sign for hidden cells.
    if (has_dots_ && has_other_hidden_) {
      warnings_.emplace_back("'.' is read as a hidden cell; write 0 if it means an open one");
    }
    return std::move(position_);
  }

 private:
  void read_sized_grid(const Line& header) {
    const auto sized = parse_header(header.text);
    if (!sized) {
      throw LineError(header.number, fmt::format("{} is not a size; write WxHxMINES, or WxH if the "
                                                 "number of mines is unknown",
                                                 quote(header.text)));
    }
    position_ = *sized;
    on_line(header.number, [&] { check_mines_size(position_.columns, position_.rows); });
    if (position_.mine_count.value_or(0) > position_.rows * position_.columns) {
      throw LineError(header.number, "there are more mines than cells; write WxHxMINES");
    }
    for (int row = 0; row < position_.rows; ++row) {
      const auto line = next_bare(lines_);
      if (!line) {
        throw LineError(header.number, fmt::format("this line says {}, but the grid has {}",
                                                   counted(position_.rows, "row"), row));
      }
      add_row(*line, "the first line says");
    }
    check_text_after_grid();
  }

  void check_text_after_grid() {
    auto line = next_bare(lines_);
    if (line &&
        row_width(line->text, position_symbols) == static_cast<std::size_t>(position_.columns)) {
      throw LineError(line->number, fmt::format("this is row {}, but the first line says {}",
                                                position_.rows + 1, position_.rows));
    }
    while (line && !is_position_header(line->text)) line = next_bare(lines_);
    if (line) {
      warnings_.push_back(fmt::format(
          "skipped a second position on line {}; give each a file of its own", line->number));
    }
  }

  void read_bare_grid(const Line& first) {
    position_.columns =
        static_cast<int>(row_cells(first, position_symbols, position_advice).size());
    std::optional<Line> line = first;
    std::size_t last_number = first.number;
    for (; line && !is_prose(line->text); line = next_bare(lines_)) {
      add_row(*line, "the first row has");
      on_line(line->number, [&] { check_mines_size(position_.columns, ++position_.rows); });
      last_number = line->number;
    }
    if (last_number - first.number >= static_cast<std::size_t>(position_.rows)) {
      warnings_.emplace_back("skipped empty lines; the rows around them are read as one grid");
    }
    if (line) warn_of_title(*line, warnings_);
    for (; line; line = next_bare(lines_)) {
      if (row_width(line->text, position_symbols) == static_cast<std::size_t>(position_.columns)) {
        throw LineError(line->number, "text comes between this row and those above; remove it");
      }
    }
  }

  void add_row(const Line& line, std::string_view source_of_width) {
    const std::string cells = row_cells(line, position_symbols, position_advice);
    if (cells.size() != static_cast<std::size_t>(position_.columns)) {
      throw LineError(line.number,
                      fmt::format("this row has {}, but {} {}", counted(cells.size(), "cell"),
                                  source_of_width, position_.columns));
    }
    for (const char symbol : cells) {
      position_.tiles.push_back(tile_of(symbol));
      has_dots_ |= symbol == '.';
      has_other_hidden_ |= symbol != '.' && position_.tiles.back() == Tile::hidden;
    }
  }

  Lines lines_;
  Warnings& warnings_;
  Position position_;
  bool has_dots_ = false;
  bool has_other_hidden_ = false;
};

}  // namespace

bool is_position_header(std::string_view line) {
  return parse_header(line).has_value();
}

Position parse_position(std::string_view text, Warnings& warnings) {
  return PositionReader(text, warnings).read();
}

std::string position_text(const Position& position) {
  constexpr std::string_view symbol_of_tile = "012345678HF";
  std::string text = fmt::format("{}x{}", position.columns, position.rows);
  if (position.mine_count) text += fmt::format("x{}", *position.mine_count);
  for (std::size_t cell = 0; cell < position.tiles.size(); ++cell) {
    if (cell % position.columns == 0) text += '\n';
    text += symbol_of_tile.at(static_cast<std::size_t>(position.tiles[cell]));
  }
  return text + '\n';
}

}  // namespace gridsolve::io
