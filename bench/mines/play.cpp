// Plays the boards on standard input as `mines play` does, without their mine counts, against a
// referee in the same process. Prints a line for each: the seconds it took, and the flags set if it
// was won without a guess, or else -1.

#include <chrono>
#include <cstdio>

#include "gridsolve/mines/game.hpp"
#include "io/mines/contestant.hpp"
#include "io/mines/files.hpp"

namespace gridsolve::mines {
namespace {

int play(const Board& board) {
  Game game(board);
  io::Contestant player({board.rows, board.columns}, false);
  std::optional step = io::Contestant::Turn{board.start.value()};
  for (; step; step = player.next_turn()) {
    if (step->safety < 1) return -1;
    if (step->is_flag) {
      game.toggle_flag(step->cell);
      continue;
    }
    for (const Cell cell : game.open(step->cell)) {
      player.see(cell, number_of(game.position().at(cell)));
    }
  }
  return game.state() == GameState::won ? game.flag_count() : -1;
}

}  // namespace
}  // namespace gridsolve::mines

int main() try {
  using namespace gridsolve;
  using Clock = std::chrono::steady_clock;
  io::Input input = io::Input::open("-");
  io::Doubts warnings;
  for (const mines::Board& board : io::read_boards(input, warnings)) {
    const auto start = Clock::now();
    const int flags = mines::play(board);
    std::printf("%.9f %d\n", std::chrono::duration<double>(Clock::now() - start).count(), flags);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
