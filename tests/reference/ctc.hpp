#pragma once

#include <limits>
#include <vector>

#include "core/elements.hpp"
#include "gridsolve/ctc.hpp"

namespace gridsolve::reference {

/// Viterbi over a full table of the states blank, token 0, blank, token 1, ..., blank.
inline CtcAlignment ctc_align(const GridView& log_probs, const std::vector<std::int64_t>& tokens,
                              std::int64_t blank) {
  constexpr double never = -std::numeric_limits<double>::infinity();
  const std::size_t frames = log_probs.rows;
  const std::size_t states = 2 * tokens.size() + 1;
  const auto label = [&](std::size_t state) { return state % 2 == 0 ? blank : tokens[state / 2]; };
  std::vector<std::vector<double>> sums(frames + 1, std::vector<double>(states, never));
  sums[0][0] = 0;
  const auto origin = [&](std::size_t frame, std::size_t state) {
    const std::vector<double>& before = sums[frame];
    std::size_t best = state;
    if (state >= 1 && before[state - 1] > before[best]) best = state - 1;
    if (state >= 2 && label(state) != label(state - 2) && before[state - 2] > before[best])
      best = state - 2;
    return best;
  };
  for (std::size_t frame = 0; frame < frames; ++frame) {
    for (std::size_t state = 0; state < states; ++state) {
      sums[frame + 1][state] =
          sums[frame][origin(frame, state)] + element_as_double(log_probs, frame, label(state));
    }
  }
  std::size_t state = states - 1;
  if (state > 0 && sums[frames][state - 1] >= sums[frames][state]) --state;
  if (sums[frames][state] == never) throw NoRoute("no route");

  CtcAlignment alignment{sums[frames][state], std::vector<std::int64_t>(frames),
                         std::vector<double>(frames), std::vector<Span>(tokens.size())};
  for (std::size_t frame = frames; frame-- > 0; state = origin(frame, state)) {
    alignment.labels[frame] = label(state);
    alignment.scores[frame] = element_as_double(log_probs, frame, label(state));
    if (state % 2 == 0) continue;
    Span& span = alignment.spans[state / 2];
    span.first = static_cast<std::int64_t>(frame);
    span.last = std::max(span.last, span.first);
  }
  return alignment;
}

}  // namespace gridsolve::reference
