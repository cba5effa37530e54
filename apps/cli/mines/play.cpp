#include <fmt/format.h>

#include "cli/common_options.hpp"
#include "cli/console.hpp"
#include "cli/job.hpp"
#include "cli/mines/options.hpp"
#include "cli/mines/verbs.hpp"
#include "gridsolve/mines/analysis.hpp"
#include "io/mines/contestant.hpp"
#include "io/mines/protocol.hpp"
#include "platform/process/process.hpp"

namespace gridsolve::cli {
namespace {

constexpr const char* play_footer = R"(Examples:
  gridsolve mines judge 16x16.txt -- gridsolve mines play
  gridsolve mines judge expert.txt -- gridsolve mines play --size 30x16 --mines 99

The judge sends 'ROW COLUMN', a safe cell, counted from 1. The player sends '1 ROW COLUMN' to open
a cell or '2 ROW COLUMN' to toggle a flag. The judge replies with a count, then that many lines
'ROW COLUMN S', where S is a digit, * (flagged) or - (flag removed). When every safe cell is open
and every mine is flagged, the player sends '4'.)";

using Turn = io::Contestant::Turn;

std::string place_name(Cell cell) {
  return fmt::format("row {}, column {}", cell.row + 1, cell.column + 1);
}

io::Contestant contestant_for(const LevelOptions& options) {
  options.check();
  mines::Level level = options.level.value_or(options.size.value_or(mines::intermediate));
  if (!options.level) level.mines = options.mines.value_or(0);
  return {level, options.level || options.mines};
}

/// The player's side of one game over standard input and output.
class Conversation {
 public:
  explicit Conversation(const LevelOptions& options) : player_(contestant_for(options)) {}

  void play() {
    try {
      std::optional<Turn> turn = Turn{io::parse_start_line(hear(2), player_.position())};
      for (; turn; turn = player_.next_turn()) make_move(*turn);
      if (player_.contradicted()) throw Error("the judge contradicts itself" + conflict());
      send({io::Operation::finish});
    } catch (const NoAnswer&) {
      throw;
    } catch (const Error& error) {
      if (judge_.line() == 0) throw;
      throw Error(describe_failure("-", io::LineError(judge_.line(), error.what())));
    }
  }

 private:
  void make_move(const Turn& turn) {
    if (turn.safety < 1) {
      print_warning(fmt::format("no cell is certain; guessing {}, which is {:.1f}% safe",
                                place_name(turn.cell), 100 * turn.safety));
    }
    send({turn.is_flag ? io::Operation::flag : io::Operation::open, turn.cell});
    open_guess_ = turn.safety < 1 ? std::optional(turn.cell) : std::nullopt;
    bool answered = false;
    for (int left = io::parse_change_count(hear(1), player_.position()); left > 0; --left) {
      const io::Change change = io::parse_change(hear(3), player_.position());
      const bool is_moved_cell = change.cell == turn.cell;
      answered |= is_moved_cell;
      if (mines::is_open(change.tile)) {
        player_.see(change.cell, mines::number_of(change.tile));
      } else if (change.tile != player_.position().at(change.cell)) {
        if (is_moved_cell) lose_if_guessing();
        throw Error(
            fmt::format("the judge changed the flag of {} unasked", place_name(change.cell)));
      } else if (is_moved_cell && !turn.is_flag) {
        answered = false;
      }
    }
    if (answered) return;
    lose_if_guessing();
    throw Error(fmt::format("the judge's reply does not {} {}", turn.is_flag ? "flag" : "open",
                            place_name(turn.cell)));
  }

  // The protocol has no word for a mine, so any refusal of a guess is taken for one.
  void lose_if_guessing() const {
    if (!open_guess_) return;
    throw NoAnswer(fmt::format("the judge ended the game at the guess of {}, so that was a mine",
                               place_name(*open_guess_)));
  }

  [[nodiscard]] std::string conflict() const {
    try {
      static_cast<void>(mines::analyze(player_.position(), {.move_count = 0, .count_from = 1}));
    } catch (const mines::ImpossiblePosition& impossible) {
      return fmt::format(", or its game is not of this --size and --mines: {}", impossible.what());
    }
    return ": it has shown one cell in two ways";
  }

  static void send(io::Request request) {
    try {
      print_result(io::request_line(request));
      flush_results();
    } catch (const Error& error) {
      throw Error(fmt::format("the judge hung up before the game was over ({})", error.what()));
    }
  }

  std::string hear(int words) {
    std::string line = judge_.take(words);
    if (!line.empty()) return line;
    lose_if_guessing();
    throw Error(judge_.line() == 0 ? "the judge hung up before naming the safe cell"
                                   : "the judge hung up before the game was over");
  }

  io::Contestant player_;
  io::JudgeReader judge_{io::Input::open("-")};
  std::optional<Cell> open_guess_;
};

}  // namespace

void define_mines_play(Command& command) {
  auto& level = command.settings<LevelOptions>();
  add_level_options(command, level, "16x16, mine count unknown");
  add_quiet_option(command);
  command.footer(play_footer);
  command.action([&level] {
    platform::survive_broken_pipes();
    Conversation(level).play();
    return ExitStatus::answered;
  });
}

}  // namespace gridsolve::cli
