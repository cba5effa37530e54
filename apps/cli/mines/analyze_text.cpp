#include "cli/mines/analyze_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "core/counted.hpp"

namespace gridsolve::cli {
namespace {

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

std::string caveats(const mines::Analysis& analysis, bool is_crop, const Screen& screen) {
  std::string text;
  if (analysis.density) {
    const std::string note = is_crop ? fmt::format(
                                           "the rest of the board is unseen, so the odds assume a "
                                           "density of {}; change it with --density",
                                           *analysis.density)
                                     : fmt::format(
                                           "the mine count is unknown, so the odds assume a "
                                           "density of {}; give it with --mines or --mines-left",
                                           *analysis.density);
    text += paragraph("Note:  ", note, screen);
  }
  if (!analysis.exact) text += "Note:  the odds are estimates, and more cells may be certain\n";
  return text;
}

/// The cells of one step share a text, which is printed once. Steps that only prove flags are
/// folded.
std::string proofs(const mines::Position& position, const mines::Analysis& analysis,
                   const Screen& screen) {
  std::string text;
  int steps = 0;
  int folded = 0;
  for (auto first = analysis.proofs.begin(); first != analysis.proofs.end();) {
    const auto end = std::find_if(first, analysis.proofs.end(), [&](const mines::Proof& proof) {
      return proof.text != first->text;
    });
    if (std::all_of(first, end, [&](const mines::Proof& proof) {
          return proof.is_mine && position.at(proof.cell) == mines::Tile::flagged;
        })) {
      folded += static_cast<int>(end - first);
    } else {
      text += paragraph(fmt::format("{:3}. ", ++steps), first->text, screen);
      if (!first->groups.empty()) {
        const std::string board = groups_board(position, first->groups, screen);
        text +=
            board.empty() ? paragraph("     ", groups_legend(first->groups), screen) : '\n' + board;
      }
    }
    first = end;
  }
  while (text.ends_with("\n\n")) text.pop_back();
  if (folded > 0)
    text.insert(0, paragraph("     ",
                             fmt::format("The numbers prove {}, which the steps take as given.",
                                         counted(folded, "flag")),
                             screen));
  return text.empty() ? text : "\nProofs:\n" + text;
}

std::string guess_heading(const mines::Analysis& analysis, bool is_crop, const Screen& screen) {
  std::string words =
      !analysis.exact ? "No safe cell was found within the work budget."
      : is_crop ? "No cell in view is certainly safe, so a guess is forced, unless the rest of the "
                  "board has a move."
      : analysis.density
          ? "No cell is certainly safe, so a guess is forced, unless the mine count gives a move."
          : "No cell is certainly safe, so a guess is forced.";
  if (!analysis.fifty_fifty.empty()) {
    words += fmt::format(" {} are a 50/50: take {} one.", cell_list(analysis.fifty_fifty),
                         analysis.fifty_fifty.size() == 2 ? "either" : "any");
  }
  return paragraph("", words, screen) + "Best guesses:\n";
}

std::string moves(const mines::Analysis& analysis, bool is_crop, const Screen& screen) {
  if (analysis.moves.empty()) return "\nNo cell is left to open.\n";
  std::string text =
      '\n' + (analysis.safe.empty() ? guess_heading(analysis, is_crop, screen) : "Best move:\n");
  for (const mines::Move& move : analysis.moves) {
    std::string words = move.reason;
    if (move.safety < 1) {
      const std::string progress =
          move.progress ? fmt::format(", {} progress", percent(*move.progress)) : "";
      words = fmt::format("{} safe{}; {}", percent(move.safety), progress, move.reason);
    }
    if (move.win_probability)
      words += fmt::format(" (wins {} of games)", percent(*move.win_probability));
    text += paragraph(fmt::format("  {:<8} ", cell_name(move.cell)), words, screen);
    // One safe cell is as good as another, and they are listed above.
    if (!analysis.safe.empty()) return text;
  }
  if (!analysis.moves.front().progress) return text;
  return text + paragraph("",
                          "Progress is the chance that a guess is safe and leaves a cell that is "
                          "certainly safe.",
                          screen);
}

}  // namespace

std::string groups_legend(const std::vector<mines::CellGroup>& groups) {
  std::string text;
  for (const mines::CellGroup& group : groups)
    text += fmt::format("{}{} is {}.", text.empty() ? "" : " ", group.name, cell_list(group.cells));
  return text;
}

std::string next_move_text(const mines::Position& position, const mines::Analysis& analysis,
                           const Screen& screen) {
  const mines::NextMove& next = *analysis.next_move;
  const std::string board = next_move_board(position, analysis, screen);
  std::string text = board.empty() ? board : board + '\n';
  if (!analysis.wrong_flags.empty())
    text += paragraph("Wrong flags: ", cell_list(analysis.wrong_flags), screen);
  text +=
      fmt::format("Next move: {}open {}.\n",
                  analysis.wrong_flags.empty() ? "" : "remove the flag and ", cell_name(next.cell));
  int count = 0;
  for (const mines::ProofStep& step : next.steps)
    text += paragraph(fmt::format("{:3}. ", ++count), step.text, screen);
  if (board.empty() && !next.groups.empty())
    text += paragraph("     ", groups_legend(next.groups), screen);
  return text;
}

std::string analysis_text(const mines::Position& position, const mines::Analysis& analysis,
                          const mines::AnalysisOptions& options, const Screen& screen) {
  if (analysis.next_move && !options.explain) return next_move_text(position, analysis, screen);
  const bool is_crop = options.cut.any();
  return fmt::format("{}\n{}{}{}{}", odds_board(position, analysis, screen),
                     certain_cells(position, analysis, screen), caveats(analysis, is_crop, screen),
                     proofs(position, analysis, screen),
                     analysis.next_move ? '\n' + next_move_text(position, analysis, screen)
                                        : moves(analysis, is_crop, screen));
}

}  // namespace gridsolve::cli
