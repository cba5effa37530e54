#include <fmt/format.h>

#include <utility>

#include "core/counted.hpp"
#include "io/mines/files.hpp"
#include "io/mines/formats.hpp"
#include "io/mines/mine_bits.hpp"
#include "io/mines/position_signs.hpp"
#include "io/mines/typed_text.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

using mines::Position;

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

// Where x is a hidden cell, a first row such as 1x1 looks like a size.
bool is_row_with_crosses(std::string_view line, Lines rest) {
  const auto size = parse_header(line);
  auto row = next_bare(rest);
  const std::size_t width = row ? row_width(row->text, position_symbols) : 0;
  if (width == 0 || width != row_width(line, position_symbols)) return false;
  if (size && static_cast<std::size_t>(size->columns) == width) return false;
  for (; row && !is_prose(row->text); row = next_bare(rest)) {
    if (row->text.find_first_of("Hh?.#") != std::string_view::npos) return false;
  }
  return true;
}

class PositionReader {
 public:
  PositionReader(std::string_view text, Doubts& doubts) : lines_(text), doubts_(doubts) {}

  Position read() {
    auto line = next_bare(lines_);
    while (line && is_prose(line->text) && !resembles_header(line->text) &&
           !is_analysis_link(line->text)) {
      warn_of_title(*line, doubts_);
      line = next_bare(lines_);
    }
    if (!line) throw Error("there is no position here; give a line WxHxMINES and rows of tiles");
    if (is_analysis_link(line->text)) return read_link(*line);
    if (resembles_header(line->text) && !is_row_with_crosses(line->text, lines_)) {
      read_sized_grid(*line);
    } else {
      read_bare_grid(*line);
    }
    read_signs(signs_, row_lines_, position_, doubts_);
    return std::move(position_);
  }

 private:
  Position read_link(const Line& link) {
    while (const auto line = next_bare(lines_)) {
      if (!is_analysis_link(line->text)) continue;
      warn_of_second_position(*line);
      break;
    }
    return on_line(link.number, [&] { return parse_analysis_link(link.text); });
  }

  void warn_of_second_position(const Line& line) {
    doubts_.warn("second-position",
                 fmt::format("skipped a second position on line {}; give each a file of its own",
                             line.number));
  }

  // A rule of dashes or stars below the grid is no row, unless the grid has that sign too.
  [[nodiscard]] std::string signs_in_use() const {
    std::string signs;
    for (const char sign : position_symbols) {
      if (usual_signs.find(sign) != std::string::npos || signs_.find(sign) != std::string::npos) {
        signs += sign;
      }
    }
    return signs;
  }

  void read_sized_grid(const Line& header) {
    const auto sized = parse_header(header.text);
    if (!sized) {
      throw LineError(header.number, fmt::format("{} is not a size; write WxHxMINES, or WxH if the "
                                                 "number of mines is unknown",
                                                 quote(header.text)));
    }
    position_ = *sized;
    on_line(header.number, [&] { check_mines_size(position_.columns, position_.rows); });
    // A part of a board may state the whole game's mines, which can outnumber its cells.
    if (position_.mine_count.value_or(0) > mines::max_side * mines::max_side) {
      throw LineError(header.number,
                      "there are more mines than any board has cells; write WxHxMINES");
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
        row_width(line->text, signs_in_use()) == static_cast<std::size_t>(position_.columns)) {
      throw LineError(line->number, fmt::format("this is row {}, but the first line says {}",
                                                position_.rows + 1, position_.rows));
    }
    while (line && !is_position_header(line->text)) line = next_bare(lines_);
    if (line) warn_of_second_position(*line);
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
      doubts_.warn("empty-lines", "skipped empty lines; the rows around them are read as one grid");
    }
    if (line) warn_of_title(*line, doubts_);
    for (const std::string signs = signs_in_use(); line; line = next_bare(lines_)) {
      if (row_width(line->text, signs) == static_cast<std::size_t>(position_.columns)) {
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
    signs_ += cells;
    row_lines_.push_back(line.number);
  }

  Lines lines_;
  Doubts& doubts_;
  Position position_;
  std::string signs_;
  std::vector<std::size_t> row_lines_;
};

}  // namespace

bool is_position_header(std::string_view line) {
  return parse_header(line).has_value();
}

Position parse_position(std::string_view text, Doubts& doubts) {
  return PositionReader(text, doubts).read();
}

std::vector<std::string> position_rows(const Position& position) {
  constexpr std::string_view symbol_of_tile = "012345678HF";
  std::vector<std::string> rows(position.rows);
  for (std::size_t cell = 0; cell < position.tiles.size(); ++cell) {
    rows[cell / position.columns] +=
        symbol_of_tile.at(static_cast<std::size_t>(position.tiles[cell]));
  }
  return rows;
}

std::string position_text(const Position& position) {
  std::string text = fmt::format("{}x{}", position.columns, position.rows);
  if (position.mine_count) text += fmt::format("x{}", *position.mine_count);
  for (const std::string& row : position_rows(position)) text += '\n' + row;
  return text + '\n';
}

}  // namespace gridsolve::io
