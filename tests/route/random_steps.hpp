#pragma once

#include "random_problems.hpp"

namespace gridsolve::test {

inline std::vector<Jump> random_jumps(Random& random) {
  // Adjacent steps have kernels of their own.
  std::vector<Jump> jumps{{1, 1}, {0, 1}, {1, 0}};
  std::swap(jumps[random.below(3)], jumps[random.below(3)]);
  jumps.resize(1 + random.below(3));
  const std::uint32_t longest = one_in(random, 8) ? 24 : 4;
  for (std::uint32_t more = one_in(random, 3) ? 0 : random.below(5); more > 0; --more) {
    const Jump jump{random.below(longest), random.below(longest)};
    if (jump.rows + jump.columns > 0)
      jumps.insert(jumps.begin() + random.below(jumps.size()), jump);
  }
  if (one_in(random, 2)) return jumps;
  const bool whole = one_in(random, 2);
  for (Jump& jump : jumps) {
    jump.weight = random.below(4) * (whole ? 1 : 0.7);
    jump.penalty = (random.below(4) - 1.0) * (whole ? 1 : 0.1);
  }
  return jumps;
}

/// A ragged corridor near the diagonal, in which each row touches the one above.
inline std::vector<Span> random_spans(Random& random, std::int64_t rows, std::int64_t columns) {
  const std::uint32_t slack = one_in(random, 2) ? 5 : 90;
  std::vector<Span> spans;
  for (std::int64_t row = 0; row < rows; ++row) {
    const std::int64_t wide = one_in(random, 100) ? columns : 0;
    spans.push_back(
        {std::max<std::int64_t>(row * columns / rows - random.below(slack) - wide, 0),
         std::min((row + 1) * columns / rows + random.below(slack) + wide, columns - 1)});
  }
  return spans;
}

/// Options with other steps, a window or both.
inline RouteOptions random_steps_and_window(Random& random, std::size_t rows, std::size_t columns) {
  RouteOptions options = random_options(random);
  if (!one_in(random, 4)) {
    options.mode = RouteMode::dtw;
    options.ties = {};
    options.diagonal_weight = 1;
    options.accumulated = false;
    if (one_in(random, 2)) {
      options.steps = random_jumps(random);
    } else {
      const auto pattern = static_cast<StepPattern>(random.below(11));
      options.steps = pattern;
      options.normalize = one_in(random, 2) && pattern != StepPattern::symmetric1 &&
                          (reference::is_asymmetric(options) || !options.open_begin);
    }
  }
  if (options.band || (options.steps && one_in(random, 2))) return options;
  const std::uint32_t kind = random.below(3);
  if (kind == 0) options.window = ItakuraWindow{};
  if (kind == 1) options.window = SlantedWindow{random.below(one_in(random, 2) ? 4 : 60)};
  if (kind != 2) return options;
  auto spans =
      random_spans(random, static_cast<std::int64_t>(rows), static_cast<std::int64_t>(columns));
  if (options.mode == RouteMode::seam && one_in(random, 2))
    std::reverse(spans.begin(), spans.end());
  options.window = spans;
  return options;
}

}  // namespace gridsolve::test
