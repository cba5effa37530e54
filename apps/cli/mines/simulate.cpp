#include "gridsolve/mines/simulate.hpp"

#include <fmt/format.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "cli/batch.hpp"
#include "cli/console.hpp"
#include "cli/mines/load.hpp"
#include "cli/mines/options.hpp"
#include "cli/mines/verbs.hpp"
#include "io/mines/names.hpp"
#include "platform/signals.hpp"

namespace gridsolve::cli {
namespace {

constexpr const char* footer = R"(Examples:
  gridsolve mines simulate --games 10000
  gridsolve mines simulate --level beginner --rules modern --effort max --format json
  gridsolve mines simulate --games 50000 --first-game 50000
  gridsolve mines simulate --boards boards.txt

The same options give the same wins with any number of threads. Runs of one seed that cover
different games add up. Ctrl-C finishes the games under way and prints the result so far.)";

struct Settings {
  LevelOptions level;
  mines::RandomGames games;
  std::optional<std::string> boards;
  std::optional<io::MinesFormat> from;
  mines::Effort effort = mines::Effort::standard;
  CommonOptions common;
};

/// From now on the first Ctrl-C stops the games, and a second the program.
mines::PlayerOptions interruptible_player(mines::Effort effort, std::uint64_t games,
                                          ProgressLine& progress) {
  platform::note_first_interrupt();
  return {effort, [games, &progress](const mines::Simulation& so_far) {
            progress.show(static_cast<double>(so_far.games) / static_cast<double>(games),
                          fmt::format("won {:.2f}% of {}", 100 * so_far.win_rate(), so_far.games));
            return platform::was_interrupted();
          }};
}

mines::Simulation play(const Settings& settings, Job& job) {
  ProgressLine progress;
  const Execution execution{settings.common.threads};
  if (!settings.boards) {
    const auto player = interruptible_player(settings.effort, settings.games.count, progress);
    return mines::simulate(settings.games, player, execution);
  }
  const std::vector<mines::Board> boards = load_boards(job.path, job.warnings, settings.from);
  return mines::simulate_boards(
      boards, interruptible_player(settings.effort, boards.size(), progress), execution);
}

void write_result(Job& job, const mines::Simulation& result) {
  const auto [low, high] = result.ci95();
  if (job.format == Format::json) {
    job.write_json({{"games", result.games},
                    {"wins", result.wins},
                    {"win_rate", result.win_rate()},
                    {"ci95", {low, high}},
                    {"guesses", result.guesses},
                    {"seconds", result.seconds}});
  } else if (job.format == Format::csv) {
    job.write_csv_header("games,wins,win_rate,ci95_low,ci95_high,guesses,seconds");
    job.write_csv_row(fmt::format("{},{},{},{},{},{},{}", result.games, result.wins,
                                  result.win_rate(), low, high, result.guesses, result.seconds));
  } else {
    job.write_text(fmt::format(
        "games     {}\nwins      {}\nwin rate  {:.2f}% (95% interval {:.2f}% to {:.2f}%)\n"
        "guesses   {}\nseconds   {:.2f}\n",
        result.games, result.wins, 100 * result.win_rate(), 100 * low, 100 * high, result.guesses,
        result.seconds));
  }
}

void check_options(const Command& command, const Settings& settings) {
  if (!settings.boards) {
    if (settings.from) throw Error("--from names the format of --boards; give both or neither");
    return;
  }
  for (const char* name : {"--level", "--size", "--mines", "--rules", "--start", "--games",
                           "--first-game", "--seed"}) {
    if (command.given(name)) {
      throw Error(fmt::format("{} is for random games; leave it out with --boards", name));
    }
  }
}

ExitStatus run(const Settings& settings) {
  std::uint64_t played = 0;
  const auto work = [&](Job& job) {
    const mines::Simulation result = play(settings, job);
    played = result.games;
    write_result(job, result);
  };
  ExitStatus status = ExitStatus::answered;
  if (settings.boards) {
    status = run_batch({{*settings.boards}, settings.common}, work);
  } else {
    Job job({}, false, settings.common.format, {});
    work(job);
    bool header_printed = false;
    job.finish(header_printed);
  }
  if (!platform::was_interrupted()) return status;
  flush_results();
  print_warning(settings.boards ? fmt::format("interrupted after the first {} boards", played)
                                : fmt::format("interrupted; go on with --first-game {}",
                                              settings.games.first_game + played));
  platform::end_by_interrupt();
  return status;
}

}  // namespace

void define_mines_simulate(Command& command) {
  auto& settings = command.settings<Settings>();
  add_level_options(command, settings.level);
  command.choice<mines::Rules>("--rules", settings.games.rules,
                               {io::rules_names.begin(), io::rules_names.end()},
                               "The first click is safe (classic, the default), or opens a zero");
  add_start_option(command, settings.games.start, "The first click (default: the player's choice)");
  command.count("--games", "N", settings.games.count, 1, mines::max_games,
                fmt::format("How many games to play (default: {})", settings.games.count));
  command.count("--first-game", "N", settings.games.first_game, 0,
                std::numeric_limits<std::uint64_t>::max(),
                "Skip this many games, to go on from an earlier run (default: 0)");
  add_seed_option(command, settings.games.seed, "The same seed gives the same games (default: 0)");
  command.text("--boards", "FILE", settings.boards, "Play these boards instead of random ones");
  add_from_option(command, settings.from);
  add_effort_option(command, settings.effort);
  add_common_options(command, settings.common);
  command.footer(footer);
  command.action([&command, &settings] {
    check_options(command, settings);
    settings.games.level = settings.level.chosen();
    return run(settings);
  });
}

}  // namespace gridsolve::cli
