#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "cli/batch.hpp"
#include "cli/console.hpp"
#include "cli/mines/analyze_text.hpp"
#include "cli/mines/effort.hpp"
#include "cli/mines/load.hpp"
#include "cli/mines/options.hpp"
#include "cli/mines/verbs.hpp"
#include "cli/plot_option.hpp"
#include "io/reports/analysis.hpp"
#include "platform/terminal.hpp"
#include "plot/figures/mines.hpp"

namespace gridsolve::cli {
namespace {

constexpr const char* analyze_footer =
    R"(A position is a line WIDTHxHEIGHTxMINES, then rows of 0-8, H for hidden and F for flagged.
The first line may be left out. Cells are (row,column), counted from 1.

Examples:
  printf '5x2x3\nHHHHH\n121HH\n' | gridsolve mines analyze --explain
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
  bool hint = false;
  std::string plot;
};

double parse_density(const std::string& text) {
  const double density = parse_number(text);
  if (density > 0 && density < 1) return density;
  throw Error("give a share strictly between 0 and 1, such as 0.2");
}

void add_analyze_options(Command& command, AnalyzeSettings& settings) {
  mines::AnalysisOptions& analysis = settings.analysis;
  command.positionals("POSITION", settings.files, "Positions; none, or -, is standard input");
  command.flag("--explain", analysis.explain, "Prove each certain cell, simple proofs first");
  command.flag("--hint", settings.hint, "Say only whether a safe move exists");
  command.flag("--trust-flags", analysis.trust_flags, "Take flags as mines, not as hidden cells");
  command.count("--mines", "N", settings.mine_count, 0, mines::max_side * mines::max_side,
                "All mines of the game, flagged or not, in place of the position's count");
  command.option(
      "--density", "SHARE",
      fmt::format("The share of mines to assume without a count (default {})", analysis.density),
      [&settings](const std::string& text) { settings.density = parse_density(text); });
  add_effort_option(command, analysis.effort);
  command.count(
      "--budget", "STEPS", analysis.budget, 0, mines::max_budget,
      fmt::format("The work past which odds are estimated (default {})", analysis.budget));
  add_plot_option(command, settings.plot, "Draw the odds on the board");
  add_from_option(command, settings.from);
  add_common_options(command, settings.common);
}

Screen current_screen() {
  return {platform::terminal_width(stdout), colour_wanted()};
}

const char* hint_text(const mines::Position& position, const mines::Analysis& analysis) {
  if (!analysis.safe.empty()) return "A safe move exists.\n";
  if (!analysis.exact) return "No safe move was found within the work budget.\n";
  const auto open = std::count_if(position.tiles.begin(), position.tiles.end(), mines::is_open);
  if (open + analysis.mines.size() == position.tiles.size()) return "No cell is left to open.\n";
  return position.mine_count ? "No safe move exists: a guess is needed.\n"
                             : "No safe move exists, unless the mine count gives one (--mines).\n";
}

void write_hint(Job& job, const mines::Position& position, const mines::Analysis& analysis) {
  const bool has_safe_move = !analysis.safe.empty();
  const bool exact = has_safe_move || analysis.exact;
  if (job.format == Format::text) {
    job.write_text(hint_text(position, analysis));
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

void write_csv(Job& job, const mines::Position& position, const mines::Analysis& analysis,
               bool explained) {
  job.write_csv_header(fmt::format("row,column,mine_probability,verdict,best_move,exact,density{}",
                                   explained ? ",proof" : ""));
  std::map<Cell, std::string_view> proofs;
  for (const mines::Proof& proof : analysis.proofs) proofs[proof.cell] = proof.text;
  const std::string density = analysis.density ? fmt::format("{}", *analysis.density) : "";
  for (Cell cell; cell.row < position.rows; ++cell.row) {
    for (cell.column = 0; cell.column < position.columns; ++cell.column) {
      if (mines::is_open(position.at(cell))) continue;
      const double risk = analysis.mine_probability[cell.row * position.columns + cell.column];
      const bool is_best = !analysis.moves.empty() && analysis.moves.front().cell == cell;
      std::string row =
          fmt::format("{},{},{},{},{},{},{}", cell.row + 1, cell.column + 1, risk,
                      verdict_name(position.at(cell), risk), is_best, analysis.exact, density);
      if (explained) row += ',';
      if (const auto proof = proofs.find(cell); proof != proofs.end()) {
        row += csv_text(proof->second);
      }
      job.write_csv_row(row);
    }
  }
}

void analyze_one(const AnalyzeSettings& settings, Job& job) {
  mines::Position position = load_position(job.path, job.warnings, settings.from);
  if (settings.mine_count) position.mine_count = settings.mine_count;
  if (settings.density && position.mine_count) {
    job.warnings.emplace_back("--density is ignored, since the mine count is known");
  }
  const mines::Analysis analysis = mines::analyze(position, settings.analysis, job.execution);
  if (settings.hint) return write_hint(job, position, analysis);

  if (!analysis.exact) {
    job.warnings.emplace_back("the work budget ran out, so the odds are estimates; see --budget");
  }
  if (!analysis.all_proved) {
    job.warnings.emplace_back("the work budget ran out before the hardest proofs; see --budget");
  }
  if (!settings.plot.empty()) {
    save(plot::mines_figure(figure_title(job.path), position, analysis),
         output_path(settings.plot, job.path));
  }
  if (job.format == Format::text) {
    job.write_text(analysis_text(position, analysis, current_screen()));
  } else if (job.format == Format::json) {
    job.write_json(io::analysis_json(position, analysis, settings.analysis.explain));
  } else {
    write_csv(job, position, analysis, settings.analysis.explain);
  }
}

}  // namespace

void define_mines_analyze(Command& command) {
  auto& settings = command.settings<AnalyzeSettings>();
  add_analyze_options(command, settings);
  command.footer(analyze_footer);
  command.action([&settings] {
    if (settings.hint && (settings.analysis.explain || !settings.plot.empty())) {
      throw Error("--explain and --plot would give away what --hint keeps back; leave one out");
    }
    if (settings.hint) settings.analysis.move_count = 0;
    if (settings.density) settings.analysis.density = *settings.density;
    return run_batch({settings.files, settings.common, {settings.plot}},
                     [&settings](Job& job) { analyze_one(settings, job); });
  });
}

}  // namespace gridsolve::cli
