// Times the odds of each position that is named, in memory. Prints a line for each: its least
// time in seconds, and 1 if the odds are exact.

#include <algorithm>
#include <chrono>
#include <cstdio>

#include "gridsolve/mines/analysis.hpp"
#include "io/mines/files.hpp"

int main(int count, char** arguments) try {
  using namespace gridsolve;
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds time_per_position(20);
  for (int index = 1; index < count; ++index) {
    io::Input input = io::Input::open(arguments[index]);
    io::Warnings warnings;
    const mines::Position position = io::read_position(input, warnings);
    std::chrono::duration<double> least = std::chrono::hours(1);
    bool exact = false;
    for (const auto first = Clock::now(); Clock::now() - first < time_per_position;) {
      const auto start = Clock::now();
      exact = mines::analyze(position, {.move_count = 0}).exact;
      least = std::min<std::chrono::duration<double>>(least, Clock::now() - start);
    }
    std::printf("%.9f %d\n", least.count(), exact ? 1 : 0);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
