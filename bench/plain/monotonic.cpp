// Monotonic alignment as it is usually compiled: a loop over a full table, and a walk back.
//
//   plain_monotonic ITEMS FRAMES TOKENS < float32 values
//
// Prints the best time in seconds of the usual loop, then that of one rewritten for the compiler to
// vectorise, then the frames per token of all items.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <vector>

namespace {

constexpr double unreachable = -std::numeric_limits<double>::infinity();
constexpr int rounds = 5;

struct Shape {
  long frames;
  long tokens;
};

using Fill = void (*)(const float*, Shape, double*);

void fill_usually(const float* values, Shape shape, double* table) {
  for (long frame = 0; frame < shape.frames; ++frame) {
    for (long token = 0; token < shape.tokens; ++token) {
      const long cell = frame * shape.tokens + token;
      const double stay = frame > 0 ? table[cell - shape.tokens] : unreachable;
      const double move = frame > 0 && token > 0 ? table[cell - shape.tokens - 1] : unreachable;
      table[cell] = values[cell] + (cell == 0 ? 0 : std::max(stay, move));
    }
  }
}

void fill_without_branches(const float* values, Shape shape, double* table) {
  std::fill_n(table, shape.tokens, unreachable);
  table[0] = values[0];
  for (long frame = 1; frame < shape.frames; ++frame) {
    const double* above = table + (frame - 1) * shape.tokens;
    double* sums = table + frame * shape.tokens;
    const float* row = values + frame * shape.tokens;
    sums[0] = row[0] + above[0];
    for (long token = 1; token < shape.tokens; ++token) {
      sums[token] = row[token] + std::max(above[token], above[token - 1]);
    }
  }
}

void walk_back(const double* table, Shape shape, long* durations) {
  long token = shape.tokens - 1;
  for (long frame = shape.frames - 1; frame >= 0; --frame) {
    ++durations[token];
    if (frame == 0 || token == 0) continue;
    const double* above = table + (frame - 1) * shape.tokens;
    if (above[token - 1] > above[token]) --token;
  }
}

double best_seconds(Fill fill, const std::vector<float>& values, Shape shape,
                    std::vector<long>& durations) {
  std::vector<double> table(shape.frames * shape.tokens);
  double best = std::numeric_limits<double>::infinity();
  for (int round = 0; round < rounds; ++round) {
    std::fill(durations.begin(), durations.end(), 0);
    const auto start = std::chrono::steady_clock::now();
    for (std::size_t item = 0; item < values.size() / table.size(); ++item) {
      fill(&values[item * table.size()], shape, table.data());
      walk_back(table.data(), shape, &durations[item * shape.tokens]);
    }
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    best = std::min(best, time.count());
  }
  return best;
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 4) return 2;
  const long items = std::atol(arguments[1]);
  const Shape shape{std::atol(arguments[2]), std::atol(arguments[3])};
  std::vector<float> values(items * shape.frames * shape.tokens);
  if (std::fread(values.data(), sizeof(float), values.size(), stdin) != values.size()) return 2;

  std::vector<long> durations(items * shape.tokens);
  std::vector<long> others(durations.size());
  std::printf("%.9f\n", best_seconds(fill_usually, values, shape, durations));
  std::printf("%.9f\n", best_seconds(fill_without_branches, values, shape, others));
  for (const long frames : durations) std::printf("%ld\n", frames);
  return durations == others ? 0 : 1;
}
