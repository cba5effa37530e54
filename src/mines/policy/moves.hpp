#pragma once

#include <vector>

#include "gridsolve/mines/policy.hpp"
#include "mines/engine/counter.hpp"

namespace gridsolve::mines::policy {

/// `best_moves` for a caller that has already counted: `odds` are those of `knowledge`, which is
/// possible. `options.trust_flags` plays no part.
[[nodiscard]] std::vector<Move> best_moves_from(const Knowledge& knowledge, const Odds& odds,
                                                const MoveOptions& options);

}  // namespace gridsolve::mines::policy
