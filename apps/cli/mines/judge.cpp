#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/batch.hpp"
#include "cli/console.hpp"
#include "cli/mines/load.hpp"
#include "cli/mines/options.hpp"
#include "cli/mines/referee.hpp"
#include "cli/mines/verbs.hpp"
#include "core/counted.hpp"
#include "core/parallel.hpp"
#include "gridsolve/mines/solve.hpp"

namespace gridsolve::cli {
namespace {

constexpr const char* judge_footer = R"(Examples:
  gridsolve mines judge boards.txt -- gridsolve mines play --level expert
  gridsolve mines judge boards.txt --timeout 2 --transcript games.log -- python3 player.py

Each board gets a fresh process, and one of the verdicts won, mine, unfinished, bad_move, timeout
and crashed. A loss shows the position, and a safe cell that was missed with its proof. The exit
status is 0 if the player wins every game. 'gridsolve mines play --help' describes the protocol; the
judge also takes '3 ROW COLUMN' as a chord.)";

struct JudgeSettings {
  std::vector<std::string> files;
  Entry player;
  CommonOptions common;
  std::optional<io::MinesFormat> from;
  std::string transcript;
};

std::string ruling_line(std::size_t number, const Ruling& ruling) {
  return fmt::format("board {}: {} after {}{}{}\n", number, verdict_name(ruling.verdict),
                     counted(ruling.moves, "move"), ruling.reason.empty() ? "" : ": ",
                     ruling.reason);
}

void write_ruling(Job& job, std::size_t number, const Ruling& ruling) {
  const std::string_view verdict = verdict_name(ruling.verdict);
  if (job.format == Format::text) {
    job.write_text(ruling_line(number, ruling) +
                   (ruling.review ? review_text(*ruling.review) : ""));
  } else if (job.format == Format::csv) {
    job.write_csv_row(
        fmt::format("{},{},{},{}", number, verdict, ruling.moves, csv_text(ruling.reason)));
  } else {
    nlohmann::ordered_json object{{"board", number}, {"verdict", verdict}, {"moves", ruling.moves}};
    if (!ruling.reason.empty()) object["reason"] = ruling.reason;
    if (ruling.review) add_review(object, *ruling.review);
    job.write_json(object);
  }
}

Ruling judge_board(const JudgeSettings& settings, const mines::Board& board, std::size_t number,
                   io::OutputFile* transcript) {
  platform::Process player(settings.player.command);
  if (transcript != nullptr) transcript->write(fmt::format("# board {}\n", number));
  Ruling ruling = referee_game(board, settings.player, player, transcript);
  if (transcript != nullptr) transcript->write("# " + ruling_line(number, ruling));
  relay_errors(player.errors(), fmt::format("board {}: the player says", number));
  return ruling;
}

void judge_file(const JudgeSettings& settings, Job& job) {
  std::vector<mines::Board> boards = load_boards(job.path, job.warnings, settings.from);
  std::optional<io::OutputFile> transcript;
  if (!settings.transcript.empty()) transcript.emplace(output_path(settings.transcript, job.path));
  if (job.format == Format::csv) job.write_csv_header("board,verdict,moves,reason");

  std::size_t wins = 0;
  // One game at a time, so that players do not take time from each other.
  parallel_for(boards.size(), {1, job.execution.progress}, [&](std::size_t index, unsigned) {
    mines::Board& board = boards[index];
    if (!board.start) board.start = mines::solve(board).start;
    const Ruling ruling =
        judge_board(settings, board, index + 1, transcript ? &*transcript : nullptr);
    wins += ruling.verdict == Verdict::won;
    write_ruling(job, index + 1, ruling);
    flush_results();
  });
  if (transcript) transcript->commit();
  if (job.format == Format::text)
    job.write_text(fmt::format("won {} of {}\n", wins, boards.size()));
  if (wins < boards.size()) job.status = ExitStatus::no_answer;
}

}  // namespace

void define_mines_judge(Command& command) {
  auto& settings = command.settings<JudgeSettings>();
  command.positionals("BOARDS", settings.files, "Files of boards (default: standard input)");
  add_entry_options(command, settings.player, "a whole game");
  command.text("--transcript", "FILE", settings.transcript, "Write every line of both sides");
  add_from_option(command, settings.from);
  add_common_options(command, settings.common);
  command.footer(judge_footer);
  command.action([&settings] {
    if (settings.player.command.empty()) {
      throw Error("name the player after --, as in: mines judge boards.txt -- ./player");
    }
    return run_batch({settings.files, settings.common, {settings.transcript}, false},
                     [&](Job& job) { judge_file(settings, job); });
  });
}

}  // namespace gridsolve::cli
