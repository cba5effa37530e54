#pragma once

#include <algorithm>
#include <vector>

#include "route/kernels/aligned_values.hpp"
#include "route/sweep/sums.hpp"
#include "route/sweep/sweeper.hpp"

namespace gridsolve::route {

/// A region, with the sums along its upper and left edges: all that is needed to sweep it.
template <class Sum>
struct Tile {
  /// All edges start as walls.
  Tile(const Region& covered, EdgeSizes sizes)
      : region(covered), edges(sizes), slots(covered.ticks.size() * sizes.layers, wall<Sum>()) {}

  void copy_state(std::int64_t strip, Sum* state) const {
    if (states.empty()) {
      std::fill_n(state, edges.state, wall<Sum>());
    } else {
      std::copy_n(&states[(strip - region.strips.begin) * edges.state], edges.state, state);
    }
  }

  [[nodiscard]] Sweep<Sum> sweep_of(Range rows, Range ticks) {
    return {rows, ticks, slots.data() + (ticks.begin - region.ticks.begin), nullptr,
            region.ticks.size()};
  }

  Region region;
  EdgeSizes edges;
  /// Layer after layer, with a slot for each tick.
  AlignedValues<Sum> slots;
  /// The state of each strip before the region's first tick. Empty if all are walls.
  std::vector<Sum> states;
};

}  // namespace gridsolve::route
