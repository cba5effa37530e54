#include "cli/mines/analyze_board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace gridsolve::cli {
namespace {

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

struct Mark {
  std::string text;
  const char* style = "1";
};

class BoardPrinter {
 public:
  BoardPrinter(const mines::Position& position, const mines::Analysis& analysis,
               const Screen& screen)
      : position_(position), analysis_(analysis), screen_(screen) {
    const bool is_cramped =
        screen.width && label_width + wide_cell * position.columns > *screen.width;
    // Three-digit column numbers would run into each other.
    cell_width_ = is_cramped && position.columns < 100 ? narrow_cell : wide_cell;
  }

  std::string print() {
    const int room = screen_.width ? std::max((*screen_.width - label_width) / cell_width_, 1)
                                   : position_.columns;
    const int panels = (position_.columns + room - 1) / room;
    for (int panel = 0; panel < panels; ++panel) {
      add_panel(position_.columns * panel / panels, position_.columns * (panel + 1) / panels);
    }
    add_key();
    return text_;
  }

 private:
  void add(const Mark& mark, int width) {
    const std::string padded = fmt::format("{:>{}}", mark.text, width);
    text_ += screen_.has_colour ? fmt::format("\x1b[{}m{}\x1b[0m", mark.style, padded) : padded;
  }

  void add_panel(int first_column, int end_column) {
    text_.append(label_width, ' ');
    for (int column = first_column; column < end_column; ++column) {
      add({std::to_string(column + 1), faint_style}, cell_width_);
    }
    for (int row = 0; row < position_.rows; ++row) {
      text_ += '\n';
      add({std::to_string(row + 1), faint_style}, label_width);
      for (int column = first_column; column < end_column; ++column) {
        add(mark_of({row, column}), cell_width_);
      }
    }
    text_ += "\n\n";
  }

  [[nodiscard]] Mark mark_of(Cell cell) const {
    const mines::Tile tile = position_.at(cell);
    if (tile == mines::number_tile(0)) return {".", faint_style};
    if (mines::is_open(tile)) return {std::to_string(mines::number_of(tile))};
    const bool is_flagged = tile == mines::Tile::flagged;
    const double risk = analysis_.mine_probability[cell.row * position_.columns + cell.column];
    if (risk == 0) return is_flagged ? Mark{"X", wrong_flag_style} : Mark{"S", safe_style};
    if (risk == 1) return {is_flagged ? "F" : "*", mine_style};
    // Only a certain cell may look certain.
    const long percent = std::clamp(std::lround(100 * risk), 1L, 99L);
    const bool is_best = !analysis_.moves.empty() && analysis_.moves.front().cell == cell;
    const auto band = std::min(static_cast<std::size_t>(percent / 10), risk_styles.size() - 1);
    return {cell_width_ == wide_cell ? fmt::format("{}%", percent) : fmt::format("{:02}", percent),
            is_best ? best_move_style : risk_styles.at(band)};
  }

  void add_key() {
    const auto entry = [&](const Mark& mark, const char* meaning) {
      add(mark, 1);
      text_ += meaning;
    };
    entry({"S", safe_style}, " safe  ");
    entry({"*", mine_style}, " mine  ");
    entry({"F", mine_style}, " flagged mine  ");
    entry({"X", wrong_flag_style}, " wrong flag  ");
    entry({cell_width_ == wide_cell ? "7%" : "07", risk_styles.front()},
          cell_width_ == wide_cell ? " chance of a mine\n" : " a 7% chance of a mine\n");
  }

  const mines::Position& position_;
  const mines::Analysis& analysis_;
  Screen screen_;
  int cell_width_ = wide_cell;
  std::string text_;
};

}  // namespace

std::string odds_board(const mines::Position& position, const mines::Analysis& analysis,
                       const Screen& screen) {
  return BoardPrinter(position, analysis, screen).print();
}

}  // namespace gridsolve::cli
