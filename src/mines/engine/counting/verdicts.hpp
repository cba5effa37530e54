#pragma once

#include <cstdint>
#include <vector>

#include "mines/engine/counter.hpp"
#include "mines/engine/counting/circuit.hpp"

namespace gridsolve::mines {

/// What the cells of a group can be. `either` has the bits of both others.
enum class Verdict : std::uint8_t { none = 0, safe = 1, mine = 2, either = 3 };

[[nodiscard]] constexpr Verdict verdict_of(bool can_be_safe, bool can_be_mine) {
  return static_cast<Verdict>((can_be_safe ? 1 : 0) | (can_be_mine ? 2 : 0));
}

/// Appends each group's verdict, and adds the certain cells to `found`. With `leaf_weights`, the
/// leaves that weigh 0 do not count.
void add_verdicts(const Component& component, const Circuit& circuit,
                  const std::vector<double>* leaf_weights, std::vector<Verdict>& verdicts,
                  Certainties& found);

/// Adds what follows from the clues of small square patches around the `changed` clues, some cells
/// more than once. Returns whether that is anything. Time O(changed), however wide the frontier.
bool settle_patches(const Knowledge& knowledge, std::vector<Spot> changed, ComponentFinder& finder,
                    Budget& budget, Certainties& found);

}  // namespace gridsolve::mines
