// Prints the seconds of the slowest move in some classic Expert games at the default effort.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>

#include "gridsolve/mines/game.hpp"
#include "mines/policy/player.hpp"

int main(int count, char** arguments) {
  using namespace gridsolve;
  using namespace gridsolve::mines;
  using Clock = std::chrono::steady_clock;
  const long games = count > 1 ? std::atol(arguments[1]) : 1000;
  const PaddedGrid grid(expert.rows, expert.columns);
  policy::Player player(policy::limits_for(Effort::standard));
  Clock::duration slowest{};
  for (long number = 0; number < games; ++number) {
    Game game(expert, 0, Rules::classic, number);
    Clock::time_point asked = Clock::now();
    player.play(expert, Cell{}, [&](Spot spot) -> std::optional<int> {
      slowest = std::max(slowest, Clock::now() - asked);
      game.open(grid.cell(spot));
      if (game.state() == GameState::lost) return std::nullopt;
      asked = Clock::now();
      return number_of(game.position().at(grid.cell(spot)));
    });
  }
  std::printf("%.6f\n", std::chrono::duration<double>(slowest).count());
}
