#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "gridsolve/execution.hpp"
#include "gridsolve/mines/board.hpp"
#include "gridsolve/mines/game.hpp"
#include "gridsolve/mines/policy.hpp"

namespace gridsolve::mines {

/// The most games of one call.
inline constexpr std::uint64_t max_games = 1'000'000'000;

/// How the player fared. The counts of separate runs add up.
struct Simulation {
  std::uint64_t games = 0;
  std::uint64_t wins = 0;
  /// Moves that could have hit a mine, in all games. A promised first click is not one.
  std::uint64_t guesses = 0;
  /// Elapsed time: the one field that does not repeat.
  double seconds = 0;

  /// From 0 to 1, and 0 without games.
  [[nodiscard]] double win_rate() const;
  /// Wilson's 95% interval for the win rate.
  [[nodiscard]] std::pair<double, double> ci95() const;
};

struct PlayerOptions {
  Effort effort = Effort::standard;
  /// Asked after games, on the calling thread, with the totals so far. Once it returns true no more
  /// games start, and those under way are finished: the result is that of a shorter run.
  std::function<bool(const Simulation&)> should_stop = {};
};

/// A run of the games that `Game` deals for a seed.
struct RandomGames {
  Level level = expert;
  Rules rules = Rules::classic;
  std::uint64_t seed = 0;
  /// Games are numbered from 0.
  std::uint64_t first_game = 0;
  std::uint64_t count = 1000;
  /// The first click. By default the player chooses it.
  std::optional<Cell> start = std::nullopt;
};

/// Lets the player, who is told the mine count, play random games. Its guesses are those of
/// `best_moves`. Throws `Error` if the mines do not fit, or past `max_games`.
[[nodiscard]] Simulation simulate(const RandomGames& games, const PlayerOptions& player = {},
                                  const Execution& execution = {});

/// The same on given boards. On one without a start, the first click is a guess like any other.
/// Throws `Error` if a board is malformed.
[[nodiscard]] Simulation simulate_boards(const std::vector<Board>& boards,
                                         const PlayerOptions& player = {},
                                         const Execution& execution = {});

}  // namespace gridsolve::mines
