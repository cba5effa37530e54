#include "cli/mines/referee.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "cli/console.hpp"
#include "core/counted.hpp"
#include "gridsolve/error.hpp"
#include "gridsolve/mines/game.hpp"
#include "io/mines/protocol.hpp"
#include "io/text/encoding.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::cli {
namespace {

using Clock = platform::Process::Clock;

// One move a cell is enough. The rest is room for chords and changes of mind.
constexpr int max_moves_per_cell = 100;
// Time for a player to say why it lost, or to write its own logs.
constexpr std::chrono::milliseconds time_to_exit(250);

class Referee {
 public:
  Referee(const mines::Board& board, platform::Process& player, io::OutputFile* transcript)
      : game_(board), player_(player), transcript_(transcript) {}

  Ruling run(const Entry& entry) {
    player_.start();
    const auto deadline = entry.deadline();
    tell(io::start_line(*game_.board().start));
    std::optional<Ruling> ruling;
    while (!ruling) {
      const auto line = player_.read_line(deadline, io::max_protocol_line);
      ruling = line ? answer(*line) : rule_on_silence(entry.seconds_allowed);
    }
    player_.hang_up(Clock::now() + time_to_exit);
    if (ruling->verdict != Verdict::won) {
      ruling->last_line = last_line_;
      ruling->review = review_loss(game_.position(), *game_.board().start);
    }
    return *ruling;
  }

 private:
  std::optional<Ruling> answer(std::string_view line) {
    if (line.size() > io::max_protocol_line) {
      return rule(Verdict::bad_move,
                  fmt::format("a line is longer than {} bytes", io::max_protocol_line));
    }
    std::string storage;
    line = io::trim(io::decode_text(line, storage));
    if (line.empty()) return std::nullopt;
    last_line_ = printable(io::as_utf8(line));
    if (transcript_ != nullptr) transcript_->write("< " + last_line_ + '\n');
    io::Request request;
    try {
      request = io::parse_request(line, game_.position());
    } catch (const Error& error) {
      return rule(Verdict::bad_move, error.what());
    }
    return request.operation == io::Operation::finish ? rule_on_finish() : carry_out(request);
  }

  std::optional<Ruling> carry_out(io::Request request) {
    if (moves_ == max_moves_per_cell * static_cast<int>(game_.position().tiles.size())) {
      return rule(Verdict::bad_move, fmt::format("the player passed the limit of {} moves a cell",
                                                 max_moves_per_cell));
    }
    ++moves_;
    const std::vector<Cell>& changed =
        request.operation == io::Operation::open   ? game_.open(request.cell)
        : request.operation == io::Operation::flag ? game_.toggle_flag(request.cell)
                                                   : game_.chord(request.cell);
    if (const auto mine = game_.exploded()) {
      return rule(Verdict::mine,
                  fmt::format("row {}, column {} is a mine", mine->row + 1, mine->column + 1));
    }
    tell(io::reply_lines(changed, game_.position()));
    return std::nullopt;
  }

  [[nodiscard]] Ruling rule_on_finish() const {
    const mines::Position& position = game_.position();
    const auto closed = std::count_if(position.tiles.begin(), position.tiles.end(),
                                      [](mines::Tile tile) { return !mines::is_open(tile); });
    if (const auto safe = closed - *position.mine_count; safe > 0) {
      return rule(Verdict::unfinished,
                  fmt::format("the player sent 4 with {} to open", counted(safe, "safe cell")));
    }
    if (const int unflagged = *position.mine_count - game_.flag_count(); unflagged > 0) {
      return rule(Verdict::unfinished,
                  fmt::format("the player sent 4 with {} to flag", counted(unflagged, "mine")));
    }
    return rule(Verdict::won, "");
  }

  [[nodiscard]] Ruling rule_on_silence(double seconds) const {
    if (!player_.ending()) {
      return rule(
          Verdict::timeout,
          fmt::format("the game took over {} s; does the player flush each move?", seconds));
    }
    const auto crash = describe_crash(*player_.ending());
    return crash ? rule(Verdict::crashed, "the player " + *crash)
                 : rule(Verdict::unfinished, "the player exited without sending 4");
  }

  [[nodiscard]] Ruling rule(Verdict verdict, std::string reason) const {
    return {verdict, moves_, std::move(reason)};
  }

  void tell(const std::string& text) {
    player_.send(text);
    if (transcript_ == nullptr) return;
    io::Lines lines(text);
    while (const auto line = lines.next()) transcript_->write(fmt::format("> {}\n", line->text));
  }

  mines::Game game_;
  platform::Process& player_;
  io::OutputFile* transcript_;
  int moves_ = 0;
  std::string last_line_;
};

}  // namespace

std::string_view verdict_name(Verdict verdict) {
  constexpr std::array names = {"won", "mine", "unfinished", "bad_move", "timeout", "crashed"};
  return names[static_cast<std::size_t>(verdict)];
}

Ruling referee_game(const mines::Board& board, const Entry& entry, platform::Process& player,
                    io::OutputFile* transcript) {
  return Referee(board, player, transcript).run(entry);
}

}  // namespace gridsolve::cli
