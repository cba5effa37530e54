#pragma once

#include <set>
#include <vector>

#include "gridsolve/mines/policy.hpp"
#include "mines/engine/counter.hpp"

namespace gridsolve::mines::policy {

struct Ranking {
  std::vector<Move> moves;
  /// As `Analysis::fifty_fifty`.
  std::vector<Cell> fifty_fifty;
};

/// `best_moves` for a caller that has already counted: `odds` are those of `knowledge`, which is
/// possible. `counter` gives the budget for `Move::progress`. `options.trust_flags` plays no part.
[[nodiscard]] Ranking rank_moves(const Knowledge& knowledge, const Odds& odds,
                                 const Counter& counter, const MoveOptions& options,
                                 const std::set<Spot>& unsure = {});

}  // namespace gridsolve::mines::policy
