#include "plot/figures/mines.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "core/counted.hpp"
#include "plot/parts/axes.hpp"
#include "plot/parts/heat_map.hpp"
#include "plot/parts/marks.hpp"
#include "plot/parts/screenshot.hpp"
#include "plot/text.hpp"

namespace gridsolve::plot {
namespace {

/// In a smaller cell only the colour shows.
constexpr double least_marked_side = 16;

enum class Look { open, hidden, uncertain, safe, mine, flag, flagged_mine, wrong_flag };

std::vector<Look> looks_of(const mines::Position& position, const mines::Analysis& analysis) {
  std::vector<Look> looks(position.tiles.size(), Look::open);
  for (std::size_t index = 0; index < looks.size(); ++index) {
    if (is_open(position.tiles[index])) continue;
    const bool is_flagged = position.tiles[index] == mines::Tile::flagged;
    const double risk = analysis.mine_probability[index];
    if (risk == 0) {
      looks[index] = is_flagged ? Look::wrong_flag : Look::safe;
    } else if (risk == 1) {
      looks[index] = is_flagged ? Look::flagged_mine : Look::mine;
    } else {
      looks[index] = is_flagged ? Look::flag : Look::uncertain;
    }
  }
  return looks;
}

/// Hides all that the next move's steps do not show, since a player asked for just one move.
void keep_to_steps(const mines::Position& position, const mines::NextMove& next,
                   std::vector<Look>& looks) {
  std::set<std::int64_t> shown;
  for (const mines::ProofStep& step : next.steps) {
    for (const auto* cells : {&step.safe, &step.mines}) {
      for (const Cell cell : *cells) shown.insert(cell.row * position.columns + cell.column);
    }
  }
  for (std::size_t index = 0; index < looks.size(); ++index) {
    const bool is_unflagged = position.tiles[index] == mines::Tile::hidden;
    if (is_unflagged && !shown.contains(static_cast<std::int64_t>(index)))
      looks[index] = Look::hidden;
  }
}

ColourScale risk_scale() {
  return {{0, 100}, {{232, 230, 226}, {253, 212, 148}, {244, 150, 72}, {176, 66, 22}}};
}

Colour ground_of(Look look, double risk, const ColourScale& scale) {
  if (look == Look::open) return paper;
  if (look == Look::hidden) return scale.colour(0);
  if (look == Look::safe || look == Look::wrong_flag) return blue;
  if (look == Look::mine || look == Look::flagged_mine) return mix(ink, faint_ink, 0.4);
  return scale.colour(100 * risk);
}

void draw_look(Figure& figure, const Box& cell, Look look) {
  if (look == Look::safe) draw_check_mark(figure, cell, paper);
  if (look == Look::mine) draw_mine(figure, cell, paper);
  if (look == Look::flag) draw_flag(figure, cell, ink, ink);
  if (look == Look::flagged_mine) draw_flag(figure, cell, paper, mix(orange, paper, 0.25));
  if (look == Look::wrong_flag) {
    draw_flag(figure, {cell.left - cell.width / 10, cell.top, cell.width, cell.height}, paper,
              paper);
    draw_cross(figure, Box::between(cell.at(0.52, 0.52), cell.at(0.92, 0.92)), paper);
  }
}

/// Rounding never shows a certainty that is none.
std::string percentage(double probability) {
  if (probability < 0.005) return "<1";
  return probability >= 0.995 ? ">99" : std::to_string(std::lround(100 * probability));
}

/// A flag that may be wrong is drawn small, above its odds.
void draw_odds(Figure& figure, const Box& cell, double risk, bool is_flagged, Colour ground) {
  const bool is_roomy = cell.width >= 24;
  if (is_flagged && !is_roomy) return draw_look(figure, cell, Look::flag);
  if (is_flagged) {
    draw_look(figure, Box::around(cell.at(0.5, 0.32), 0.32 * cell.width, 0.32 * cell.width),
              Look::flag);
  }
  Text text{percentage(risk) + (is_roomy ? "%" : ""), cell.at(0.5, is_flagged ? 0.76 : 0.5)};
  text.size = std::min((is_roomy ? 0.33 : 0.45) * cell.width,
                       0.86 * cell.width / text_width(text.content, 1));
  text.colour = legible_on(ground);
  figure.add(text);
}

std::vector<KeyEntry> board_key(const std::set<Look>& present, bool has_marks) {
  const std::pair<Look, const char*> meanings[] = {{Look::hidden, "hidden"},
                                                   {Look::safe, "safe"},
                                                   {Look::mine, "mine"},
                                                   {Look::flagged_mine, "flag on a mine"},
                                                   {Look::flag, "flag, not certain"},
                                                   {Look::wrong_flag, "wrong flag"}};
  std::vector<KeyEntry> key{{colour_swatch(paper), "open"}};
  for (const auto& [look, meaning] : meanings) {
    if (!present.contains(look) || (look == Look::flag && !has_marks)) continue;
    const auto swatch = [look = look, has_marks](Figure& figure, const Box& box) {
      figure.add(Rectangle{box, {.fill = ground_of(look, 0.3, risk_scale())}});
      if (has_marks) draw_look(figure, box, look);
    };
    key.push_back({swatch, meaning});
  }
  return key;
}

std::string mines_summary(const mines::Analysis& analysis) {
  std::string summary = fmt::format("{} and {}", counted(analysis.safe.size(), "safe cell"),
                                    counted(analysis.mines.size(), "certain mine"));
  if (!analysis.fifty_fifty.empty()) return summary + "; the best guess is a 50/50";
  if (const auto move = analysis.best_move()) {
    summary += fmt::format("; best move ({},{})", move->cell.row + 1, move->cell.column + 1);
    if (move->safety < 1) summary += fmt::format(", {}% safe", percentage(move->safety));
  }
  return summary;
}

/// As `draw_board`, but only the certain and the unsure cells are marked, so that the rest shows.
std::vector<KeyEntry> draw_on_screenshot(Figure& figure, const GridPanel& panel,
                                         const io::Screenshot& screenshot,
                                         const mines::Analysis& analysis) {
  const mines::Position& position = screenshot.reading.position;
  draw_screenshot(figure, panel, screenshot);
  std::vector<Look> looks = looks_of(position, analysis);
  if (analysis.next_move) keep_to_steps(position, *analysis.next_move, looks);
  std::set<Look> present;
  for_each_block(panel, [&](const Block& block) {
    const Look look = looks[block.index];
    if (look != Look::safe && look != Look::mine && look != Look::wrong_flag) return;
    const Box mark = panel.box_of(block.middle()).grown(-0.12 * panel.cell_width());
    figure.add(Rectangle{mark, {.fill = ground_of(look, 0, risk_scale())}, 3});
    draw_look(figure, mark, look);
    present.insert(look);
  });
  std::vector<KeyEntry> key = board_key(present, true);
  key.erase(key.begin());
  const auto draw_unsure = [](Figure& on, const Box& cell) {
    on.add(Ellipse{cell.grown(-1), {.outline = orange, .thickness = 2}});
  };
  for (const Cell cell : screenshot.reading.unsure) draw_unsure(figure, panel.box_of(cell));
  if (!screenshot.reading.unsure.empty()) key.push_back({draw_unsure, "could not be read"});
  return key;
}

/// Adds the letters, the numbers that the steps name, the move and the steps' text to a board.
void draw_next_move(Figure& figure, const GridPanel& panel, const std::string& title,
                    const mines::Position& position, const mines::NextMove& next,
                    std::vector<KeyEntry> key) {
  constexpr std::size_t most_written_steps = 12;
  const double side = panel.cell_width();
  for (const mines::ProofStep& step : next.steps) {
    for (const Cell number : step.numbers) draw_outline(figure, panel, {number}, blue);
  }
  draw_emphasis(figure, panel.box_of(next.cell));
  std::set<Cell> marked;
  for (const mines::ProofStep& step : next.steps) {
    marked.insert(step.safe.begin(), step.safe.end());
    marked.insert(step.mines.begin(), step.mines.end());
  }
  for (const mines::CellGroup& group : next.groups) {
    draw_outline(figure, panel, group.cells, ink);
    if (side < least_marked_side) continue;
    for (const Cell cell : group.cells) {
      const Box box = panel.box_of(cell);
      // A letter makes way for a cell's own mark.
      marked.contains(cell) || position.at(cell) == mines::Tile::flagged
          ? draw_tag(figure, group.name, box.at(0.27, 0.27), 0.34 * side)
          : draw_tag(figure, group.name, box.centre(), 0.5 * side);
    }
  }
  key.push_back({line_swatch(blue), "number in the proof"});
  key.push_back({draw_emphasis, "next move"});
  draw_key(figure, panel.box, key);
  // The last steps are the ones that matter.
  const std::size_t first = next.steps.size() - std::min(next.steps.size(), most_written_steps);
  if (first > 0)
    draw_note(figure, panel.box,
              "The text output has the " + counted(first, "step") + " before these.");
  for (std::size_t index = first; index < next.steps.size(); ++index) {
    draw_note(figure, panel.box, fmt::format("{}. {}", index + 1, next.steps[index].text));
  }
  draw_heading(figure, panel.box, title,
               fmt::format("next move: ({},{}) is safe", next.cell.row + 1, next.cell.column + 1));
}

}  // namespace

GridPanel board_panel(const mines::Position& position) {
  const double cells = std::max(position.rows, position.columns);
  const double length = cells <= 70 ? std::max(780.0, least_marked_side * cells) : 1000;
  return fit_grid(position.rows, position.columns,
                  {.longest_side = length, .shortest_side = 1, .largest_cell = 34});
}

std::vector<KeyEntry> draw_board(Figure& figure, const GridPanel& panel,
                                 const mines::Position& position, const mines::Analysis& analysis) {
  std::vector<Look> looks = looks_of(position, analysis);
  if (analysis.next_move) keep_to_steps(position, *analysis.next_move, looks);
  const std::vector<double>& risks = analysis.mine_probability;
  const ColourScale scale = risk_scale();
  // A panel has a pixel for each cell of the largest board, so blocks are single cells.
  const auto ground = [&](const Block& block) {
    return ground_of(looks[block.index], risks[block.index], scale);
  };
  draw_cells(figure, panel, ground);
  const bool has_marks = panel.cell_width() >= least_marked_side;
  if (has_marks) {
    draw_cell_borders(figure, panel, mix(pale_grey, faint_ink, 0.15));
    for_each_block(panel, [&](const Block& block) {
      const Box cell = panel.box_of(block.middle());
      const Look look = looks[block.index];
      if (look == Look::uncertain || look == Look::flag) {
        draw_odds(figure, cell, risks[block.index], look == Look::flag, ground(block));
      } else if (look != Look::open) {
        draw_look(figure, cell, look);
      } else if (const int number = number_of(position.tiles[block.index]); number > 0) {
        figure.add(Text{std::to_string(number), cell.centre(), Align::middle, 0.64 * cell.width});
      }
    });
  }
  draw_frame(figure, panel.box);
  draw_axis(figure, panel.box, Side::bottom, {panel.columns.span(1), "column", true, 22});
  draw_axis(figure, panel.box, Side::left, {panel.rows.span(1), "row", true, 22});
  const std::set<Look> present(looks.begin(), looks.end());
  if (present.contains(Look::uncertain) || present.contains(Look::flag)) {
    draw_colour_bar(figure, panel.box, scale, "chance of a mine (%)");
  }
  return board_key(present, has_marks);
}

Figure mines_figure(const std::string& title, const mines::Position& position,
                    const mines::Analysis& analysis, const io::Screenshot* screenshot) {
  Figure figure;
  const GridPanel panel = board_panel(position);
  std::vector<KeyEntry> key = screenshot != nullptr
                                  ? draw_on_screenshot(figure, panel, *screenshot, analysis)
                                  : draw_board(figure, panel, position, analysis);
  if (analysis.next_move) {
    draw_next_move(figure, panel, title, position, *analysis.next_move, key);
    return figure;
  }
  if (!analysis.fifty_fifty.empty()) {
    for (const Cell cell : analysis.fifty_fifty) draw_emphasis(figure, panel.box_of(cell));
    key.push_back({draw_emphasis, "equally good guesses"});
  } else if (const auto move = analysis.best_move()) {
    draw_emphasis(figure, panel.box_of(move->cell));
    key.push_back({draw_emphasis, "best move"});
  }
  draw_key(figure, panel.box, key);
  std::string note = analysis.exact ? "" : "The work budget ran out, so the odds are estimates. ";
  if (analysis.density) {
    note += fmt::format(
        "The mine count is unknown, so the odds assume that {}% of all cells are mines.",
        number_text(100 * *analysis.density));
  }
  draw_note(figure, panel.box, note);
  draw_heading(figure, panel.box, title, mines_summary(analysis));
  return figure;
}

}  // namespace gridsolve::plot
