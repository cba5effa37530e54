// CTC forced alignment as a careful person would write it: two rows of sums, only the states from
// which the end can be reached, a byte a state for the way back, and no branch on the scores.
//
//   plain_ctc FRAMES VOCABULARY TOKEN... < float32 scores
//
// The blank is 0. Prints the best time in seconds, and then each frame's label.

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <vector>

namespace {

constexpr double never = -std::numeric_limits<double>::infinity();
constexpr int rounds = 20;

std::vector<int> align(const float* scores, long frames, long vocabulary,
                       const std::vector<int>& tokens) {
  const long states = 2 * static_cast<long>(tokens.size()) + 1;
  std::vector<int> label(states);
  std::vector<double> skip_cost(states, never);
  for (long state = 1; state < states; state += 2) {
    label[state] = tokens[state / 2];
    if (state > 1 && label[state] != label[state - 2]) skip_cost[state] = 0;
  }
  std::vector<std::uint8_t> steps(frames * states);
  std::vector<double> first_row(states + 2, never);
  std::vector<double> second_row = first_row;
  double* before = &first_row[2];
  double* sums = &second_row[2];
  before[0] = 0;
  for (long frame = 0; frame < frames; ++frame) {
    const float* const heard = scores + frame * vocabulary;
    std::uint8_t* const step = &steps[frame * states];
    const long end = std::min(states, 2 * frame + 2);
    for (long state = std::max(0L, states - 2 * (frames - frame)); state < end; ++state) {
      const double stay = before[state];
      const double move = before[state - 1];
      const double skip = before[state - 2] + skip_cost[state];
      const double near = std::max(stay, move);
      step[state] = static_cast<std::uint8_t>(int{move > stay} | 2 * int{skip > near});
      sums[state] = std::max(near, skip) + heard[label[state]];
    }
    std::swap(before, sums);
  }
  std::vector<int> labels(frames);
  long state = before[states - 1] > before[states - 2] ? states - 1 : states - 2;
  for (long frame = frames - 1; frame >= 0; --frame) {
    labels[frame] = label[state];
    state -= std::min<int>(steps[frame * states + state], 2);
  }
  return labels;
}

}  // namespace

int main(int count, char** arguments) {
  if (count < 4) return 2;
  const long frames = std::atol(arguments[1]);
  const long vocabulary = std::atol(arguments[2]);
  std::vector<int> tokens(count - 3);
  std::transform(arguments + 3, arguments + count, tokens.begin(), std::atoi);
  std::vector<float> scores(frames * vocabulary);
  if (std::fread(scores.data(), sizeof(float), scores.size(), stdin) != scores.size()) return 2;

  std::vector<int> labels;
  double best = std::numeric_limits<double>::infinity();
  for (int round = 0; round < rounds; ++round) {
    const auto start = std::chrono::steady_clock::now();
    labels = align(scores.data(), frames, vocabulary, tokens);
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    best = std::min(best, time.count());
  }
  std::printf("%.9f\n", best);
  for (const int label : labels) std::printf("%d\n", label);
}
