#pragma once

#include <cstdint>
#include <vector>

#include "mines/engine/budget.hpp"
#include "mines/engine/counting/component.hpp"

namespace gridsolve::mines {

/// The most clues that one join can involve.
inline constexpr int slot_count = 32;

/// A binary tree over the groups of a component. A part of the tree is counted by how many mines
/// it gives to each clue that it shares with the rest, so a good tree cuts few clues at a time.
struct Plan {
  struct Join {
    int left = 0;
    int right = 0;
  };

  /// Parts below the number of groups are single groups. Each join makes the next part.
  std::vector<Join> joins;
  /// For each clue that ties groups: a slot that no clue of the same join has.
  std::vector<std::uint8_t> slots;
};

/// Plans a walk from one end of the frontier to the other, which suits the thin ones of play and
/// takes linear time. Returns false if it runs out of slots.
[[nodiscard]] bool plan_sweep(const Component& component, Plan& plan);

/// Plans by a tree decomposition: the best of several greedy elimination orders, more of them the
/// wider the frontier. Returns false if no order has a chance within the budget.
[[nodiscard]] bool plan_tree(const Component& component, Budget& budget, Plan& plan);

}  // namespace gridsolve::mines
