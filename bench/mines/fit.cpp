// Fits the evaluation's weights to lessons from bench_mines_self_play, by temporal differences.

#include <cstdio>
#include <exception>
#include <numeric>

#include "core/random.hpp"
#include "training/lessons.hpp"
#include "training/optimiser.hpp"

namespace gridsolve::mines::policy::training {
namespace {

// Three errors are minimised. A position should be worth its best guess. A branch should be worth
// where its trials end. And no guess should fare better in its trials than the others do, beyond
// what the evaluation expects: only such differences decide a move.
constexpr float position_weight = 16;
// Exact endgames differ in ways that no feature shows, and would drown the rest.
constexpr float endgame_weight = 2;
constexpr float trial_weight = 0.25F;
constexpr float comparison_weight = 1.5F;

constexpr std::size_t batch_size = 128;
constexpr float first_rate = 0.001F;
constexpr float weight_decay = 0.02F;

void set_scales(const std::vector<Lesson>& lessons, Weights& weights) {
  for (int index = 0; index < feature_count; ++index) {
    double count = 0;
    double sum = 0;
    double squares = 0;
    double least = 0;
    double most = 0;
    for (std::size_t at = 0; at < lessons.size(); at += 1 + lessons.size() / 20'000) {
      for (const Snapshot& snapshot : lessons[at].snapshots) {
        if (snapshot.exact != 0) continue;
        const double value = snapshot.values[index] / Snapshot::one;
        count += 1;
        sum += value;
        squares += value * value;
        least = std::min(least, value);
        most = std::max(most, value);
      }
    }
    const double mean = sum / count;
    const double reach = std::max({most - mean, mean - least, 0.1}) / feature_limit;
    weights.centre[index] = static_cast<float>(mean);
    weights.scale[index] =
        static_cast<float>(1 / std::max(std::sqrt(squares / count - mean * mean), reach));
  }
}

void start_afresh(const std::vector<Lesson>& lessons, Random& random, Weights& weights) {
  set_scales(lessons, weights);
  const auto scatter = [&](auto& row, float width) {
    for (float& value : row) value = width * static_cast<float>(2 * random.unit() - 1);
  };
  for (auto& row : weights.first) scatter(row, 0.15F);
  for (auto& row : weights.second) scatter(row, 0.2F);
  scatter(weights.output, 0.05F);
  weights.output_bias = -0.4F;
}

class Student {
 public:
  explicit Student(Weights& weights) : weights_(weights), optimiser_(weights) {}

  void study(const Lesson& lesson);
  void step(float rate) { optimiser_.step(rate, weight_decay); }

  void report(int epoch) {
    std::printf("epoch %d: errors of positions %.5f, trials %.5f, comparisons %.5f\n", epoch,
                position_error_.root(), trial_error_.root(), comparison_error_.root());
    position_error_ = trial_error_ = comparison_error_ = {};
  }

 private:
  struct MeanSquare {
    double sum = 0;
    double count = 0;

    float note(float error) {
      sum += error * error;
      count += 1;
      return error;
    }
    [[nodiscard]] double root() const { return std::sqrt(sum / count); }
  };

  Weights& weights_;
  Optimiser optimiser_;
  std::array<Activations, 256> seen_;
  MeanSquare position_error_;
  MeanSquare trial_error_;
  MeanSquare comparison_error_;
};

void Student::study(const Lesson& lesson) {
  for (std::size_t index = 0; index < lesson.snapshots.size(); ++index) {
    const Snapshot& snapshot = lesson.snapshots[index];
    seen_[index].value = snapshot.survival;
    if (snapshot.exact == 0) activate(snapshot.features(), weights_, seen_[index]);
  }
  // No target exceeds 1, which also keeps early estimates from feeding on each other.
  const auto target = [&](int snapshot) { return std::min(1.0F, seen_[snapshot].value); };
  std::array<float, most_guesses> values{};
  for (const Branch& branch : lesson.branches) {
    values[branch.guess] += branch.chance * target(branch.snapshot);
  }
  const float best = std::max(lesson.exact_value, *std::max_element(values.begin(), values.end()));
  const float weight = lesson.branches.empty() ? endgame_weight : position_weight;
  optimiser_.push(seen_[0], weight * position_error_.note(best - seen_[0].value));
  if (lesson.branches.empty()) return;

  std::array<float, most_guesses*(neighbour_count + 1)> slopes{};
  std::array<float, most_guesses> surprises{};
  for (const Trial& trial : lesson.trials) {
    const Branch& branch = lesson.branches[trial.branch];
    const float error = trial_error_.note(target(trial.snapshot) - seen_[branch.snapshot].value);
    slopes[trial.branch] += trial_weight * error;
    surprises[branch.guess] += error;
  }
  const int guesses = lesson.branches.back().guess + 1;
  const float shared = std::accumulate(surprises.begin(), surprises.end(), 0.0F) / guesses;
  for (int guess = 0; guess < guesses; ++guess) {
    surprises[guess] -= shared;
    comparison_error_.note(surprises[guess] / layouts_per_lesson);
  }
  for (std::size_t index = 0; index < lesson.branches.size(); ++index) {
    const Branch& branch = lesson.branches[index];
    const Activations& seen = seen_[branch.snapshot];
    // Trials say nothing of a branch that needs a guess at once: the first error teaches those.
    const Snapshot& snapshot = lesson.snapshots[branch.snapshot];
    if (snapshot.exact != 0 || snapshot.values[feature::stuck] != 0) continue;
    optimiser_.push(seen,
                    slopes[index] + comparison_weight * branch.chance * surprises[branch.guess]);
  }
}

void fit(std::vector<Lesson>& lessons, int epochs, Random& random, Weights& weights) {
  Student student(weights);
  const double total = static_cast<double>(epochs) * lessons.size();
  std::size_t studied = 0;
  for (int epoch = 1; epoch <= epochs; ++epoch) {
    for (std::size_t left = lessons.size(); left > 0; --left) {
      std::swap(lessons[left - 1], lessons[random.below(left)]);
      student.study(lessons[left - 1]);
      if (++studied % batch_size == 0) student.step(first_rate * (1 - studied / total));
    }
    student.report(epoch);
  }
}

void write_source(const Weights& weights, std::ostream& file) {
  const auto row = [&](const auto& values) {
    file << '{';
    for (const float value : values) file << value << "F,";
    file << "},\n";
  };
  const auto matrix = [&](const auto& rows) {
    file << "{{\n";
    for (const auto& values : rows) row(values);
    file << "}},\n";
  };
  file.precision(5);
  file << std::fixed << "// Written by bench_mines_fit: see docs/mines-player.md.\n\n"
       << "#include \"mines/policy/evaluation/network.hpp\"\n\nnamespace gridsolve::mines::policy "
          "{\n\n"
       << "// clang-format off\nconst Weights fitted_weights{\n";
  row(weights.centre);
  row(weights.scale);
  row(weights.linear);
  matrix(weights.first);
  row(weights.first_bias);
  matrix(weights.second);
  row(weights.second_bias);
  row(weights.output);
  file << weights.output_bias << "F};\n// clang-format on\n\n"
       << "}  // namespace gridsolve::mines::policy\n";
}

void run(const std::vector<std::string>& arguments) {
  if (arguments.size() < 4) throw Error("usage: bench_mines_fit WEIGHTS EPOCHS OUT LESSONS...");
  std::vector<Lesson> lessons;
  for (auto path = arguments.begin() + 3; path != arguments.end(); ++path) {
    std::ifstream file(*path, std::ios::binary);
    if (!file) throw Error("cannot read " + *path);
    for (Lesson lesson; read_lesson(file, lesson);) lessons.push_back(lesson);
  }
  Random random(lessons.size());
  Weights weights = load_weights(arguments[0]);
  if (arguments[0] == "zero") start_afresh(lessons, random, weights);
  fit(lessons, std::stoi(arguments[1]), random, weights);
  std::ofstream binary(arguments[2], std::ios::binary);
  write_plain(binary, &weights);
  std::ofstream source(arguments[2] + ".cpp");
  write_source(weights, source);
  if (!binary.flush() || !source.flush()) throw Error("cannot write " + arguments[2]);
}

}  // namespace
}  // namespace gridsolve::mines::policy::training

int main(int count, char** arguments) try {
  gridsolve::mines::policy::training::run({arguments + 1, arguments + count});
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
