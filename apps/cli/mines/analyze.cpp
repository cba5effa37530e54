#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "cli/batch.hpp"
#include "cli/console.hpp"
#include "cli/mines/analyze_text.hpp"
#include "cli/mines/load.hpp"
#include "cli/mines/options.hpp"
#include "cli/mines/read.hpp"
#include "cli/mines/verbs.hpp"
#include "cli/plot_option.hpp"
#include "core/counted.hpp"
#include "io/mines/names.hpp"
#include "io/reports/analysis.hpp"
#include "platform/terminal.hpp"
#include "plot/figures/mines.hpp"

namespace gridsolve::cli {
namespace {

constexpr const char* analyze_footer =
    R"(A position is a line WIDTHxHEIGHTxMINES, then rows of 0-8, H for hidden and F for flagged.
The first line may be left out. A screenshot will do too. Cells are (row,column), counted from 1.

Examples:
  printf '5x2x3\nHHHHH\n121HH\n' | gridsolve mines analyze --explain
  gridsolve mines analyze position.mine --next
  gridsolve mines analyze screenshot.png --plot move.png
  gridsolve mines analyze corner.txt --next --cut right,bottom --mines-left 12
  gridsolve mines analyze position.mine --hint
  gridsolve mines analyze typed.txt --mines 99 --trust-flags
  gridsolve mines analyze position.mine --format json --plot odds.png)";

struct AnalyzeSettings {
  std::vector<std::string> files;
  CommonOptions common;
  mines::AnalysisOptions analysis{.count_from = 1};
  std::optional<io::MinesFormat> from;
  std::optional<int> mine_count;
  std::optional<double> density;
  std::optional<mines::Cut> cut;
  bool hint = false;
  std::string plot;
};

double parse_density(const std::string& text) {
  const double density = parse_number(text);
  if (density > 0 && density < 1) return density;
  throw Error("give a share strictly between 0 and 1, such as 0.2");
}

/// A counter goes below 0 when there are more flags than mines.
int parse_counter(std::string_view text) {
  const bool is_negative = text.starts_with('-');
  const auto size = static_cast<int>(
      parse_count(text.substr(is_negative ? 1 : 0), 0, mines::max_side * mines::max_side));
  return is_negative ? -size : size;
}

void add_analyze_options(Command& command, AnalyzeSettings& settings) {
  mines::AnalysisOptions& analysis = settings.analysis;
  command.positionals("POSITION", settings.files,
                      "Positions or screenshots; none, or -, is standard input");
  command.flag("--next", analysis.next_move,
               "Explain one move: the safe cell that is easiest to see");
  command.flag("--explain", analysis.explain, "Prove each certain cell, simple proofs first");
  command.flag("--hint", settings.hint, "Say only whether a safe move exists");
  command.flag("--trust-flags", analysis.trust_flags, "Take flags as mines, not as hidden cells");
  command.count("--mines", "N", settings.mine_count, 0, mines::max_side * mines::max_side,
                "All mines of the game, flagged or not, in place of the position's count");
  command.option(
      "--mines-left", "N", "The game's counter: all mines less all flags",
      [&analysis](const std::string& text) { analysis.mines_left = parse_counter(text); });
  command.option("--cut", "SIDES", "Sides where the board goes on: top,right,bottom,left, or all",
                 [&settings](const std::string& text) { settings.cut = io::parse_cut(text); });
  command.option("--density", "SHARE",
                 fmt::format("The share of mines, if there is no count or with --cut (default: {})",
                             analysis.density),
                 [&settings](const std::string& text) { settings.density = parse_density(text); });
  add_effort_option(command, analysis.effort);
  command.count(
      "--budget", "STEPS", analysis.budget, 0, mines::max_budget,
      fmt::format("After this much work, estimate the odds (default: {})", analysis.budget));
  add_plot_option(command, settings.plot, "Draw the odds on the board, or with --next the move");
  add_from_option(command, settings.from);
  add_common_options(command, settings.common);
}

Screen current_screen() {
  return {platform::terminal_width(stdout), colour_wanted()};
}

const char* hint_text(const mines::Position& position, const mines::Analysis& analysis,
                      bool is_crop) {
  if (!analysis.safe.empty()) return "A safe move exists.\n";
  if (!analysis.exact) return "No safe move was found within the work budget.\n";
  const auto open = std::count_if(position.tiles.begin(), position.tiles.end(), mines::is_open);
  if (open + analysis.mines.size() == position.tiles.size()) return "No cell is left to open.\n";
  if (is_crop) return "No safe move exists in view.\n";
  return !analysis.density ? "No safe move exists: a guess is needed.\n"
                           : "No safe move exists, unless the mine count gives one (--mines).\n";
}

void write_hint(Job& job, const mines::Position& position, const mines::Analysis& analysis,
                bool is_crop) {
  const bool has_safe_move = !analysis.safe.empty();
  const bool exact = has_safe_move || analysis.exact;
  if (job.format == Format::text) {
    job.write_text(hint_text(position, analysis, is_crop));
  } else if (job.format == Format::json) {
    job.write_json({{"has_safe_move", has_safe_move}, {"exact", exact}});
  } else {
    job.write_csv_header("has_safe_move,exact");
    job.write_csv_row(fmt::format("{},{}", has_safe_move, exact));
  }
}

const char* verdict_name(mines::Tile tile, double risk) {
  if (risk == 0) return tile == mines::Tile::flagged ? "wrong_flag" : "safe";
  return risk == 1 ? "mine" : "uncertain";
}

std::string with_legend(const std::string& text, const std::vector<mines::CellGroup>& groups) {
  return csv_text(groups.empty() ? text : text + ' ' + groups_legend(groups));
}

std::string next_move_field(const mines::NextMove& next) {
  std::string text;
  for (const mines::ProofStep& step : next.steps) text += (text.empty() ? "" : " ") + step.text;
  return with_legend(text, next.groups);
}

void write_csv(Job& job, const mines::Position& position, const mines::Analysis& analysis,
               const mines::AnalysisOptions& options) {
  job.write_csv_header(
      fmt::format("row,column,mine_probability,verdict,best_move,exact,density{}{}",
                  options.explain ? ",proof" : "", options.next_move ? ",next_move" : ""));
  std::map<Cell, const mines::Proof*> proofs;
  for (const mines::Proof& proof : analysis.proofs) proofs[proof.cell] = &proof;
  const std::string density = analysis.density ? fmt::format("{}", *analysis.density) : "";
  for (Cell cell; cell.row < position.rows; ++cell.row) {
    for (cell.column = 0; cell.column < position.columns; ++cell.column) {
      if (mines::is_open(position.at(cell))) continue;
      const double risk = analysis.mine_probability[cell.row * position.columns + cell.column];
      const bool is_best = !analysis.moves.empty() && analysis.moves.front().cell == cell;
      std::string row =
          fmt::format("{},{},{},{},{},{},{}", cell.row + 1, cell.column + 1, risk,
                      verdict_name(position.at(cell), risk), is_best, analysis.exact, density);
      if (options.explain) row += ',';
      if (const auto proof = proofs.find(cell); proof != proofs.end()) {
        row += with_legend(proof->second->text, proof->second->groups);
      }
      if (options.next_move) row += ',';
      if (analysis.next_move && analysis.next_move->cell == cell)
        row += next_move_field(*analysis.next_move);
      job.write_csv_row(row);
    }
  }
}

mines::Analysis analysis_of(const mines::Position& position, const mines::AnalysisOptions& options,
                            const Execution& execution) {
  try {
    return mines::analyze(position, options, execution);
  } catch (const mines::ImpossiblePosition& conflict) {
    if (!conflict.fits_if_cut) throw;
    throw NoAnswer(fmt::format(
        "{}; if this is only a part of the board, name {} sides where it goes on with --cut",
        conflict.what(), options.cut.any() ? "all the" : "the"));
  }
}

/// A screenshot tells what the user has not, and gets a next move unless more or less is asked for.
mines::AnalysisOptions options_for(const AnalyzeSettings& settings,
                                   const std::optional<io::Screenshot>& screenshot) {
  mines::AnalysisOptions options = settings.analysis;
  if (screenshot) {
    options.cut = screenshot->reading.cut;
    options.unsure = screenshot->reading.unsure;
    if (!settings.mine_count && !options.mines_left)
      options.mines_left = screenshot->reading.mines_left;
    options.next_move |= !settings.hint && !options.explain;
  }
  options.cut = settings.cut.value_or(options.cut);
  return options;
}

void analyze_one(const AnalyzeSettings& settings, Job& job) {
  auto [position, screenshot] = load_position(job.path, job.warnings, settings.from);
  if (settings.mine_count) position.mine_count = settings.mine_count;
  const mines::AnalysisOptions options = options_for(settings, screenshot);
  if (screenshot && job.format == Format::text) job.write_text(reading_text(screenshot->reading));
  const mines::Analysis analysis = analysis_of(position, options, job.execution);
  if (settings.density && !analysis.density) {
    job.warnings.warn("density", "--density is ignored, since the mine count is known");
  }
  if (options.mines_left && position.mine_count && !options.cut.any()) {
    const auto flags =
        std::count(position.tiles.begin(), position.tiles.end(), mines::Tile::flagged);
    if (*options.mines_left + flags != *position.mine_count) {
      job.warnings.warn(
          "mine count",
          fmt::format("the position says {}, but --mines-left and the flags "
                      "make {}; using the latter",
                      counted(*position.mine_count, "mine"), *options.mines_left + flags));
    }
  }
  if (settings.hint) return write_hint(job, position, analysis, options.cut.any());

  if (!analysis.exact) {
    job.warnings.warn("budget", "the work budget ran out, so the odds are estimates; see --budget");
  }
  if (!analysis.all_proved) {
    job.warnings.warn("budget", "the work budget ran out before the hardest proofs; see --budget");
  }
  if (!settings.plot.empty()) {
    save(plot::mines_figure(figure_title(job.path), position, analysis,
                            screenshot ? &*screenshot : nullptr),
         output_path(settings.plot, job.path));
  }
  if (job.format == Format::text) {
    job.write_text(analysis_text(position, analysis, options, current_screen()));
  } else if (job.format == Format::json) {
    nlohmann::ordered_json json = io::analysis_json(position, analysis, options);
    if (screenshot) json.update(io::reading_json(screenshot->reading));
    job.write_json(json);
  } else {
    write_csv(job, position, analysis, options);
  }
}

}  // namespace

void define_mines_analyze(Command& command) {
  auto& settings = command.settings<AnalyzeSettings>();
  add_analyze_options(command, settings);
  command.footer(analyze_footer);
  command.action([&settings] {
    if (settings.hint &&
        (settings.analysis.explain || settings.analysis.next_move || !settings.plot.empty())) {
      throw Error(
          "--next, --explain and --plot would give away what --hint keeps back; leave one out");
    }
    refuse_if(settings.mine_count && settings.analysis.mines_left,
              "give either --mines or --mines-left");
    if (settings.hint) settings.analysis.move_count = 0;
    if (settings.density) settings.analysis.density = *settings.density;
    return run_batch({settings.files, settings.common, {settings.plot}},
                     [&settings](Job& job) { analyze_one(settings, job); });
  });
}

}  // namespace gridsolve::cli
