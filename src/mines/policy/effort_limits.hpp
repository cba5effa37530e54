#pragma once

#include <cstdint>

#include "gridsolve/mines/policy.hpp"

namespace gridsolve::mines::policy {

/// How much of the game tree a look-ahead sees.
struct Breadth {
  /// The guesses tried at the root.
  int candidates = 0;
  /// The share of a cell's outcomes that may be left out.
  double negligible = 0;
  /// The best guesses are searched further if they are within this share of the very best.
  double close_call = 0;
  int finalists = 0;
  /// Below a finalist, the least chance of reaching a situation for it to be searched, if it has a
  /// safe cell and if it has none. In the latter case `replies` guesses are tried.
  double safe_reach = 1;
  double stuck_reach = 1;
  int replies = 0;
  /// No further guess is tried past this much work, in the units of `Situation::work`.
  std::uint64_t work = 0;
};

/// The most layouts that an `Endgame` is given, and the most visits to them, of about 4 ns each.
struct EndgameLimit {
  double layouts = 0;
  std::int64_t work = 0;
};

/// What an effort may spend on one guess.
struct EffortLimits {
  EndgameLimit exact;
  Breadth breadth;
  /// Past the exact limit, the look-ahead's close calls are settled by a narrow endgame search.
  EndgameLimit playoff = {};
  int playoff_width = 0;
};

[[nodiscard]] EffortLimits limits_for(Effort effort);

/// A position with at most this many opened cells is an opening. There are few of them, so a run of
/// games can remember its answers, and they can have a larger limits.
inline constexpr int opening_cells = 8;

[[nodiscard]] EffortLimits for_opening(EffortLimits limits);

}  // namespace gridsolve::mines::policy
