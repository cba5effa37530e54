#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "gridsolve/route.hpp"

namespace gridsolve {

struct CtcOptions {
  /// The entry of the vocabulary that stands for no token.
  std::int64_t blank = 0;
  /// As for a route.
  std::size_t memory_budget = default_memory_budget;
};

struct CtcAlignment {
  /// The sum of `scores`, in order.
  double total = 0;
  /// For each frame, its token or the blank, and the score of that.
  std::vector<std::int64_t> labels;
  std::vector<double> scores;
  /// For each token, its first and last frame.
  std::vector<Span> spans;
};

/// The labelling of frames with the largest sum of scores, among those that give `tokens` once
/// repeats are merged and blanks dropped. `log_probs` has a row per frame and a column per entry of
/// the vocabulary. On a tie a state comes from itself, then from the one before, and the end is
/// the last token. Time O(frames x (tokens + vocabulary)); memory within the budget.
///
/// Minus infinity rules a label out. NaN, infinity, a blank among the tokens and a token outside
/// the vocabulary are an `Error`. Throws `NoRoute` for too few frames, or if all is ruled out.
[[nodiscard]] CtcAlignment ctc_align(const GridView& log_probs,
                                     std::span<const std::int64_t> tokens,
                                     const CtcOptions& options = {},
                                     const Execution& execution = {});

}  // namespace gridsolve
