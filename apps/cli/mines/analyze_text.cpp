#include "cli/mines/analyze_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

namespace gridsolve::cli {
namespace {

constexpr int largest_printed_side = 100;
constexpr std::size_t most_listed_cells = 200;

std::string cell_name(Cell cell) {
  return fmt::format("({},{})", cell.row + 1, cell.column + 1);
}

/// A percentage that is 0 or 100 only if the share is.
std::string percent(double share) {
  if (share == 0 || share == 1) return fmt::format("{}%", static_cast<int>(100 * share));
  constexpr double finest = 0.1;
  return fmt::format("{:.1f}%", std::clamp(100 * share, finest, 100 - finest));
}

/// A label and its words, which a terminal gets in lines of its width under a hanging indent.
std::string paragraph(std::string_view label, std::string_view words, const Screen& screen) {
  constexpr int least_room = 20;
  const int room = std::max(screen.width.value_or(0) - static_cast<int>(label.size()), least_room);
  std::string text(label);
  while (screen.width && words.size() > static_cast<std::size_t>(room)) {
    const std::size_t end = words.rfind(' ', room);
    if (end == std::string_view::npos) break;
    text += fmt::format("{}\n{:{}}", words.substr(0, end), "", label.size());
    words.remove_prefix(end + 1);
  }
  return fmt::format("{}{}\n", text, words);
}

std::string cell_list(const std::vector<Cell>& cells) {
  if (cells.empty()) return "none";
  std::string text = cell_name(cells.front());
  for (std::size_t index = 1; index < std::min(cells.size(), most_listed_cells); ++index) {
    text += ' ';
    text += cell_name(cells[index]);
  }
  if (cells.size() <= most_listed_cells) return text;
  return fmt::format("{} and {} more (--format csv lists all)", text,
                     cells.size() - most_listed_cells);
}

std::string certain_cells(const mines::Position& position, const mines::Analysis& analysis,
                          const Screen& screen) {
  std::vector<Cell> unflagged = analysis.mines;
  const std::size_t flagged = std::erase_if(
      unflagged, [&](Cell cell) { return position.at(cell) == mines::Tile::flagged; });
  std::string mines = cell_list(unflagged);
  if (flagged > 0) mines += fmt::format(", besides {} flagged", flagged);
  std::string text =
      paragraph("Safe:  ", cell_list(analysis.safe), screen) + paragraph("Mines: ", mines, screen);
  if (!analysis.wrong_flags.empty()) {
    text += paragraph("Wrong flags: ", cell_list(analysis.wrong_flags), screen);
  }
  return text;
}

std::string caveats(const mines::Analysis& analysis, const Screen& screen) {
  std::string text;
  if (analysis.density) {
    const std::string note = fmt::format(
        "the mine count is unknown, so the odds assume a density of {}; give it with --mines",
        *analysis.density);
    text += paragraph("Note:  ", note, screen);
  }
  if (!analysis.exact) text += "Note:  the odds are estimates, and more cells may be certain\n";
  return text;
}

/// The cells of one step share a text, which is printed once.
std::string proofs(const mines::Analysis& analysis, const Screen& screen) {
  std::string text = analysis.proofs.empty() ? "" : "\nProofs:\n";
  std::string_view previous;
  int step = 0;
  for (const mines::Proof& proof : analysis.proofs) {
    if (proof.text != previous)
      text += paragraph(fmt::format("{:3}. ", ++step), proof.text, screen);
    previous = proof.text;
  }
  return text;
}

std::string moves(const mines::Analysis& analysis, const Screen& screen) {
  if (analysis.moves.empty()) return "\nNo cell is left to open.\n";
  std::string text = analysis.safe.empty() ? "\nBest guesses:\n" : "\nBest move:\n";
  for (const mines::Move& move : analysis.moves) {
    std::string words = move.safety == 1
                            ? move.reason
                            : fmt::format("{} safe; {}", percent(move.safety), move.reason);
    if (move.win_probability) {
      words += fmt::format(" (wins {} of games)", percent(*move.win_probability));
    }
    text += paragraph(fmt::format("  {:<8} ", cell_name(move.cell)), words, screen);
    // One safe cell is as good as another, and they are listed above.
    if (!analysis.safe.empty()) break;
  }
  return text;
}

}  // namespace

std::string analysis_text(const mines::Position& position, const mines::Analysis& analysis,
                          const Screen& screen) {
  const std::string board =
      std::max(position.rows, position.columns) <= largest_printed_side
          ? odds_board(position, analysis, screen)
          : "The board is too large to print; --format csv and --plot give its odds.\n";
  return fmt::format("{}\n{}{}{}{}", board, certain_cells(position, analysis, screen),
                     caveats(analysis, screen), proofs(analysis, screen), moves(analysis, screen));
}

}  // namespace gridsolve::cli
