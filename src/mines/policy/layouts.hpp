#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "mines/policy/situation/situation.hpp"

namespace gridsolve::mines::policy {

/// A set of the cells of a `Layouts`: bit i stands for `spots[i]`.
using CellSet = std::uint64_t;

inline constexpr int most_listed_cells = 64;

/// Every way to lay the mines in some cells, all equally likely.
struct Layouts {
  /// In reading order.
  std::vector<Spot> spots;
  std::vector<CellSet> neighbours;
  std::vector<CellSet> mines;

  [[nodiscard]] int cell_at(Spot spot) const {
    return static_cast<int>(std::lower_bound(spots.begin(), spots.end(), spot) - spots.begin());
  }
};

/// Lists the layouts of all hidden cells but the known mines. Returns false if there are more than
/// `limit`, if the cells are too many, or if the mine count is unknown.
[[nodiscard]] bool list_all_layouts(const Situation& situation, double limit, Layouts& layouts);

/// Lists the layouts of a component that is a game of its own: it has a fixed number of mines, and
/// no other undecided cell touches it. Returns false if there is none within `limit`.
[[nodiscard]] bool list_enclosed_layouts(const Situation& situation, double limit,
                                         Layouts& layouts);

}  // namespace gridsolve::mines::policy
