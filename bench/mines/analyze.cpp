// Times the odds of each position that is named, in memory. Prints a line for each: its median
// time in seconds, and 1 if the odds are exact. Rounds are few and the positions take turns, so
// that the processor has little chance to learn their branches.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

#include "gridsolve/mines/analysis.hpp"
#include "io/mines/files.hpp"

namespace {

constexpr int rounds = 5;

struct Case {
  gridsolve::mines::Position position;
  std::vector<double> seconds = {};
  bool exact = false;
};

void time_once(Case& timed) {
  using Clock = std::chrono::steady_clock;
  const auto start = Clock::now();
  timed.exact = gridsolve::mines::analyze(timed.position, {.move_count = 0}).exact;
  timed.seconds.push_back(std::chrono::duration<double>(Clock::now() - start).count());
}

}  // namespace

int main(int count, char** arguments) try {
  std::vector<Case> cases;
  for (int index = 1; index < count; ++index) {
    auto input = gridsolve::io::Input::open(arguments[index]);
    gridsolve::io::Doubts warnings;
    cases.push_back({gridsolve::io::read_position(input, warnings)});
  }
  for (int round = 0; round < rounds; ++round) {
    for (Case& timed : cases) time_once(timed);
  }
  for (Case& timed : cases) {
    std::sort(timed.seconds.begin(), timed.seconds.end());
    std::printf("%.9f %d\n", timed.seconds[rounds / 2], timed.exact ? 1 : 0);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
