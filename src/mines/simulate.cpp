#include "gridsolve/mines/simulate.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <limits>
#include <memory>
#include <mutex>
#include <string>
#include <utility>

#include "core/parallel.hpp"
#include "gridsolve/error.hpp"
#include "mines/boards/layout.hpp"
#include "mines/boards/minefield.hpp"
#include "mines/policy/player.hpp"

namespace gridsolve::mines {
namespace {

struct Stopped : std::exception {};

/// Referees one game. The win is judged here, from the cells that were really opened.
Simulation referee(const Board& board, policy::Player& player) {
  const Minefield field(board);
  std::vector<std::uint8_t> is_opened(field.grid().size());
  const Level level{board.rows, board.columns, field.mine_count()};
  int hidden_safe = field.cell_count() - level.mines;
  bool exploded = false;
  const int guesses = player.play(level, board.start, [&](Spot spot) -> std::optional<int> {
    exploded |= field.is_mine(spot);
    if (exploded) return std::nullopt;
    hidden_safe -= 1 - std::exchange(is_opened[spot], 1);
    return field.number(spot);
  });
  return {1, hidden_safe == 0 && !exploded ? 1U : 0U, static_cast<std::uint64_t>(guesses)};
}

Simulation play_all(std::size_t count, const std::function<Board(std::size_t)>& deal,
                    const PlayerOptions& options, const Execution& execution) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  std::vector<std::unique_ptr<policy::Player>> players(worker_count(execution.threads));
  Simulation total;
  std::mutex total_mutex;
  const auto add = [&](const Simulation& game) {
    const std::lock_guard lock(total_mutex);
    total.games += game.games;
    total.wins += game.wins;
    total.guesses += game.guesses;
    total.seconds = std::chrono::duration<double>(Clock::now() - start).count();
    return total;
  };
  try {
    parallel_for(count, execution, [&](std::size_t index, unsigned worker) {
      auto& player = players[worker];
      if (!player) player = std::make_unique<policy::Player>(policy::limits_for(options.effort));
      const Simulation so_far = add(referee(deal(index), *player));
      if (worker == 0 && options.should_stop && options.should_stop(so_far)) throw Stopped();
    });
  } catch (const Stopped&) {
    return total;
  }
  return total;
}

/// An opening is worth most a little way in from a corner, where it stays clear of the edges.
Cell modern_start(Level level) {
  constexpr int large_board = 400;
  constexpr int block = 9;
  const int cells = level.rows * level.columns;
  if (level.mines > cells - block) return {};
  const int inset = cells < large_board ? 2 : 3;
  return {std::min(inset, (level.rows - 1) / 2), std::min(inset, (level.columns - 1) / 2)};
}

Cell first_click(const RandomGames& games, Effort effort) {
  if (games.start) return *games.start;
  const Level level = games.level;
  check_level(level, games.rules);
  if (games.rules == Rules::modern) return modern_start(level);
  const std::vector tiles(static_cast<std::size_t>(level.rows) * level.columns, Tile::hidden);
  return best_moves({level.rows, level.columns, level.mines, tiles}, {effort}).front().cell;
}

}  // namespace

double Simulation::win_rate() const {
  return games == 0 ? 0 : static_cast<double>(wins) / static_cast<double>(games);
}

std::pair<double, double> Simulation::ci95() const {
  constexpr double z = 1.959963984540054;
  const auto n = static_cast<double>(games);
  const double centre = (static_cast<double>(wins) + z * z / 2) / (n + z * z);
  const double half = z * std::sqrt(n * win_rate() * (1 - win_rate()) + z * z / 4) / (n + z * z);
  return {wins == 0 ? 0 : centre - half, wins == games ? 1 : centre + half};
}

Simulation simulate(const RandomGames& games, const PlayerOptions& player,
                    const Execution& execution) {
  if (games.count > max_games) {
    throw Error("one run plays at most " + std::to_string(max_games) +
                " games; split it into runs that begin at different games");
  }
  if (games.first_game > std::numeric_limits<std::uint64_t>::max() - games.count) {
    throw Error("the games' numbers do not fit in 64 bits; begin at an earlier game");
  }
  const Cell start = first_click(games, player.effort);
  check_level(games.level, games.rules, start);
  const auto deal = [&](std::size_t index) {
    return random_board(games.level, games.rules, start, games.seed, games.first_game + index);
  };
  return play_all(static_cast<std::size_t>(games.count), deal, player, execution);
}

Simulation simulate_boards(const std::vector<Board>& boards, const PlayerOptions& player,
                           const Execution& execution) {
  for (const Board& board : boards) check_board(board);
  return play_all(
      boards.size(), [&](std::size_t index) { return boards[index]; }, player, execution);
}

}  // namespace gridsolve::mines
