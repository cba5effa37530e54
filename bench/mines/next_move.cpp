// Explains the next move in stuck Expert positions from play. Prints a line for each: the seconds
// of the whole analysis, the steps, and 1 or 0 for whether a step splits into cases and for whether
// one is a search that is not shown. Arguments: the number of positions, and a seed.

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>

#include "../../tests/mines/stuck_positions.hpp"
#include "gridsolve/mines/analysis.hpp"

int main(int count, char** arguments) try {
  using namespace gridsolve::mines;
  if (count != 3) throw gridsolve::Error("give the number of positions and a seed");
  for (const Game& game : test::stuck_games(std::atol(arguments[1]), std::atol(arguments[2]))) {
    const std::clock_t start = std::clock();
    const NextMove next = analyze(game.position(), {.next_move = true}).next_move.value();
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    std::string text;
    for (const ProofStep& step : next.steps) text += step.text;
    const auto says = [&](const char* words) {
      return text.find(words) != std::string::npos ? 1 : 0;
    };
    std::printf("%.6f %zu %d %d\n", seconds, next.steps.size(), says("Case 1"),
                says("too long to show") | says("budget ran out"));
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
