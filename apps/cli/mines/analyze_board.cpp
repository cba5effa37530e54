#include "cli/mines/analyze_board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>

namespace gridsolve::cli {
namespace {

constexpr int largest_printed_side = 100;
constexpr int label_width = 3;
constexpr int wide_cell = 4;
constexpr int narrow_cell = 3;

// Styles are ANSI codes. Hidden cells set both colours, so they read on light and dark screens.
constexpr const char* faint_style = "2";
constexpr const char* safe_style = "1;38;5;231;48;5;28";
constexpr const char* mine_style = "1;38;5;231;48;5;124";
constexpr const char* wrong_flag_style = "1;38;5;231;48;5;127";
constexpr const char* best_move_style = "1;38;5;231;48;5;26";
/// From pale green through yellow to red, for each tenth of risk up to a half.
constexpr std::array risk_styles{"38;5;16;48;5;194", "38;5;16;48;5;230", "38;5;16;48;5;229",
                                 "38;5;16;48;5;223", "38;5;16;48;5;216", "38;5;16;48;5;210"};
constexpr const char* named_number_style = "1;7";
constexpr std::array group_styles{"1;38;5;16;48;5;153", "1;38;5;16;48;5;222", "1;38;5;16;48;5;183",
                                  "1;38;5;16;48;5;158"};

struct Mark {
  std::string text;
  const char* style = "1";
};

std::string styled(const Mark& mark, int width, const Screen& screen) {
  const std::string padded = fmt::format("{:>{}}", mark.text, width);
  return screen.has_colour ? fmt::format("\x1b[{}m{}\x1b[0m", mark.style, padded) : padded;
}

/// The cells from `first` to `last`, with their coordinates, in panels that fit the screen.
std::string grid_text(Cell first, Cell last, int cell_width, const Screen& screen,
                      const std::function<Mark(Cell)>& mark_of) {
  const std::int64_t columns = last.column - first.column + 1;
  const std::int64_t room =
      screen.width ? std::max((*screen.width - label_width) / cell_width, 1) : columns;
  const std::int64_t panels = (columns + room - 1) / room;
  std::string text;
  for (std::int64_t panel = 0; panel < panels; ++panel) {
    const std::int64_t begin = first.column + columns * panel / panels;
    const std::int64_t end = first.column + columns * (panel + 1) / panels;
    text.append(label_width, ' ');
    for (std::int64_t column = begin; column < end; ++column)
      text += styled({std::to_string(column + 1), faint_style}, cell_width, screen);
    for (std::int64_t row = first.row; row <= last.row; ++row) {
      text += '\n' + styled({std::to_string(row + 1), faint_style}, label_width, screen);
      for (std::int64_t column = begin; column < end; ++column)
        text += styled(mark_of({row, column}), cell_width, screen);
    }
    text += "\n\n";
  }
  return text;
}

Mark number_mark(mines::Tile tile) {
  return tile == mines::number_tile(0) ? Mark{".", faint_style}
                                       : Mark{std::to_string(mines::number_of(tile))};
}

Mark odds_mark(const mines::Position& position, const mines::Analysis& analysis, Cell cell,
               bool is_wide) {
  const mines::Tile tile = position.at(cell);
  if (mines::is_open(tile)) return number_mark(tile);
  const bool is_flagged = tile == mines::Tile::flagged;
  const double risk = analysis.mine_probability[cell.row * position.columns + cell.column];
  if (risk == 0) return is_flagged ? Mark{"X", wrong_flag_style} : Mark{"S", safe_style};
  if (risk == 1) return {is_flagged ? "F" : "*", mine_style};
  // Only a certain cell may look certain.
  const long percent = std::clamp(std::lround(100 * risk), 1L, 99L);
  const auto band = std::min(static_cast<std::size_t>(percent / 10), risk_styles.size() - 1);
  return {is_wide ? fmt::format("{}%", percent) : fmt::format("{:02}", percent),
          is_best_move(analysis, cell) ? best_move_style : risk_styles.at(band)};
}

std::string key_text(const std::vector<std::pair<Mark, const char*>>& entries,
                     const Screen& screen) {
  std::string text;
  for (const auto& [mark, meaning] : entries)
    text += fmt::format("{}{} {}", text.empty() ? "" : "  ", styled(mark, 1, screen), meaning);
  return text + '\n';
}

using Marks = std::map<Cell, Mark>;

/// Letters go before any mark that a cell has.
void add_letters(const std::vector<mines::CellGroup>& groups, Marks& marks) {
  for (std::size_t index = 0; index < groups.size(); ++index) {
    for (const Cell cell : groups[index].cells) {
      Mark& mark = marks[cell];
      mark = {groups[index].name + mark.text,
              mark.text.empty() ? group_styles.at(index % group_styles.size()) : mark.style};
    }
  }
}

/// The part of the board around `shown`, as the player sees it but for the marks.
std::string excerpt_text(const mines::Position& position, const Marks& marks, const Marks& shown,
                         const Screen& screen) {
  constexpr int margin = 2;
  Cell first = shown.begin()->first;
  Cell last = first;
  for (const auto& [cell, mark] : shown) {
    first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
    last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
  }
  first = {std::max<std::int64_t>(first.row - margin, 0),
           std::max<std::int64_t>(first.column - margin, 0)};
  last = {std::min<std::int64_t>(last.row + margin, position.rows - 1),
          std::min<std::int64_t>(last.column + margin, position.columns - 1)};
  if (std::max(last.row - first.row, last.column - first.column) >= largest_printed_side) return "";
  return grid_text(first, last, last.column < 99 ? narrow_cell : wide_cell, screen,
                   [&](Cell cell) -> Mark {
                     if (const auto found = marks.find(cell); found != marks.end())
                       return found->second;
                     if (mines::is_open(position.at(cell))) return number_mark(position.at(cell));
                     return {position.at(cell) == mines::Tile::flagged ? "F" : "-", faint_style};
                   });
}

}  // namespace

bool is_best_move(const mines::Analysis& analysis, Cell cell) {
  return (!analysis.moves.empty() && analysis.moves.front().cell == cell) ||
         std::binary_search(analysis.fifty_fifty.begin(), analysis.fifty_fifty.end(), cell);
}

std::string odds_board(const mines::Position& position, const mines::Analysis& analysis,
                       const Screen& screen) {
  if (std::max(position.rows, position.columns) > largest_printed_side) {
    return "The board is too large to print; --format csv and --plot give its odds.\n";
  }
  const bool is_cramped =
      screen.width && label_width + wide_cell * position.columns > *screen.width;
  // Three-digit column numbers would run into each other.
  const bool is_wide = !is_cramped || position.columns >= 100;
  const auto mark_of = [&](Cell cell) { return odds_mark(position, analysis, cell, is_wide); };
  return grid_text({}, {position.rows - 1, position.columns - 1}, is_wide ? wide_cell : narrow_cell,
                   screen, mark_of) +
         key_text({{{"S", safe_style}, "safe"},
                   {{"*", mine_style}, "mine"},
                   {{"F", mine_style}, "flagged mine"},
                   {{"X", wrong_flag_style}, "wrong flag"},
                   {{is_wide ? "7%" : "07", risk_styles.front()},
                    is_wide ? "chance of a mine" : "a 7% chance of a mine"}},
                  screen);
}

std::string groups_board(const mines::Position& position,
                         const std::vector<mines::CellGroup>& groups, const Screen& screen) {
  Marks marks;
  add_letters(groups, marks);
  return excerpt_text(position, marks, marks, screen);
}

std::string next_move_board(const mines::Position& position, const mines::Analysis& analysis,
                            const Screen& screen) {
  const mines::NextMove& next = *analysis.next_move;
  Marks marks;
  for (const mines::ProofStep& step : next.steps) {
    for (const Cell cell : step.numbers)
      marks[cell] = {std::to_string(mines::number_of(position.at(cell))), named_number_style};
    for (const Cell cell : step.mines) marks[cell] = {"*", mine_style};
    // A step by the mine count may clear most of the board.
    if (step.uses_mine_count) continue;
    for (const Cell cell : step.safe) marks[cell] = {"S", safe_style};
  }
  const bool is_wrong_flag = position.at(next.cell) == mines::Tile::flagged;
  marks[next.cell] = is_wrong_flag ? Mark{"X", wrong_flag_style} : Mark{"S", safe_style};
  add_letters(next.groups, marks);
  const Marks shown = marks;
  std::vector<std::pair<Mark, const char*>> key{
      {{"-", faint_style}, "hidden"}, {{"S", safe_style}, "safe"}, {{"*", mine_style}, "mine"}};
  if (is_wrong_flag) key.push_back({{"X", wrong_flag_style}, "wrong flag"});
  for (Cell cell; cell.row < position.rows; ++cell.row) {
    for (cell.column = 0; cell.column < position.columns; ++cell.column) {
      const double risk = analysis.mine_probability[cell.row * position.columns + cell.column];
      if (position.at(cell) == mines::Tile::flagged && risk < 1) marks.insert({cell, {"?"}});
    }
  }
  if (marks.size() > shown.size()) key.push_back({{"?"}, "unproved flag, taken as hidden"});
  const std::string board = excerpt_text(position, marks, shown, screen);
  return board.empty() ? board : board + key_text(key, screen);
}

}  // namespace gridsolve::cli
