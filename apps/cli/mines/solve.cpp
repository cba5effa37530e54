#include "gridsolve/mines/solve.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/batch.hpp"
#include "cli/mines/load.hpp"
#include "cli/mines/options.hpp"
#include "cli/mines/verbs.hpp"
#include "core/parallel.hpp"
#include "io/reports/boards.hpp"

namespace gridsolve::cli {
namespace {

constexpr const char* solve_footer = R"(Examples:
  gridsolve mines solve boards.txt
  gridsolve mines solve game.mbf --start 1,1 --format json
  gridsolve mines solve 9x9:4,4,m00b7d48a3e0231c419200

Where a guess is forced, the position is printed in the form that 'mines analyze' reads.
3BV is the fewest clicks that clear the board, without chords.)";

struct SolveSettings {
  std::vector<std::string> files;
  CommonOptions common;
  std::optional<io::MinesFormat> from;
  std::optional<Cell> start;
};

std::string solution_text(std::size_t number, const mines::Solution& solution) {
  const char* outcome = solution.no_guess ? "no guess needed"
                        : solution.exact  ? "a guess is forced"
                                          : "no safe cell found within the work budget";
  std::string text =
      fmt::format("board {}: {} from {},{}; {}{}{}; 3BV {}\n", number, outcome,
                  solution.start.row + 1, solution.start.column + 1,
                  io::difficulty_name(solution.difficulty), solution.no_guess ? "" : " until then",
                  solution.needs_mine_count ? ", with the mine count" : "", solution.three_bv);
  if (solution.stuck_position) text += io::position_text(*solution.stuck_position) + '\n';
  return text;
}

void write_solution(Job& job, std::size_t number, const mines::Solution& solution) {
  if (job.format == Format::text) {
    job.write_text(solution_text(number, solution));
  } else if (job.format == Format::csv) {
    job.write_csv_row(fmt::format("{},{},{},{},{},{},{}", number, solution.no_guess,
                                  solution.needs_mine_count,
                                  io::difficulty_name(solution.difficulty), solution.three_bv,
                                  solution.start.row + 1, solution.start.column + 1));
  } else {
    nlohmann::ordered_json object{{"board", number}};
    object.update(io::solution_json(solution));
    job.write_json(object);
  }
}

void solve_file(const SolveSettings& settings, Job& job) {
  std::vector<mines::Board> boards = load_boards(job.path, job.warnings, settings.from);
  std::vector<mines::Solution> solutions(boards.size());
  const Execution for_one_board = boards.size() == 1 ? job.execution : Execution{};
  parallel_for(boards.size(), job.execution, [&](std::size_t index, unsigned) {
    if (settings.start) boards[index].start = settings.start;
    try {
      solutions[index] = mines::solve(boards[index], for_one_board);
    } catch (const Error& error) {
      throw Error(fmt::format("board {}: {}", index + 1, error.what()));
    }
  });

  if (job.format == Format::csv) {
    job.write_csv_header(
        "board,no_guess,needs_mine_count,difficulty,three_bv,start_row,start_column");
  }
  std::size_t solved = 0;
  for (std::size_t index = 0; index < solutions.size(); ++index) {
    write_solution(job, index + 1, solutions[index]);
    solved += solutions[index].no_guess;
  }
  if (job.format == Format::text && boards.size() > 1) {
    job.write_text(fmt::format("no guess needed on {} of {}\n", solved, boards.size()));
  }
}

}  // namespace

void define_mines_solve(Command& command) {
  auto& settings = command.settings<SolveSettings>();
  command.positionals("BOARDS", settings.files,
                      "Files of boards, game IDs or links (default: standard input)");
  add_start_option(command, settings.start,
                   "The first click (default: the board's own, or else its best opening)");
  add_from_option(command, settings.from);
  add_common_options(command, settings.common);
  command.footer(solve_footer);
  command.action([&settings] {
    return run_batch({settings.files, settings.common},
                     [&](Job& job) { solve_file(settings, job); });
  });
}

}  // namespace gridsolve::cli
