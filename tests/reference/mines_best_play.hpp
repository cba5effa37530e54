#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <vector>

#include "gridsolve/mines/position.hpp"

namespace gridsolve::reference {

/// The whole game tree of a position of at most 20 cells with a mine count, without any pruning.
class BestPlay {
 public:
  /// Bit i is cell i in reading order.
  using Layout = std::uint32_t;

  explicit BestPlay(const mines::Position& position) : around_(position.tiles.size()) {
    const int cells = static_cast<int>(position.tiles.size());
    for (int cell = 0; cell < cells; ++cell) {
      for (int other = 0; other < cells; ++other) {
        if (std::abs(cell / position.columns - other / position.columns) <= 1 &&
            std::abs(cell % position.columns - other % position.columns) <= 1) {
          around_[cell] |= 1U << other;
        }
      }
    }
    for (Layout layout = 0; layout < 1U << cells; ++layout) {
      bool fits = std::popcount(layout) == *position.mine_count;
      for (int cell = 0; cell < cells && fits; ++cell) {
        const mines::Tile tile = position.tiles[cell];
        fits = !mines::is_open(tile) || shown(layout, cell) == mines::number_of(tile);
      }
      if (fits) layouts.push_back(layout);
    }
  }

  /// In how many layouts the best play wins, and the best play that begins with a cell.
  int wins() { return wins(layouts); }
  int wins_after(int cell) { return wins_of(split(layouts, cell)); }

  std::vector<Layout> layouts;

 private:
  using Groups = std::map<int, std::vector<Layout>>;

  [[nodiscard]] int shown(Layout layout, int cell) const {
    return (layout >> cell & 1U) != 0 ? -1 : std::popcount(layout & around_[cell]);
  }

  [[nodiscard]] Groups split(const std::vector<Layout>& group, int cell) const {
    Groups groups;
    for (const Layout layout : group) groups[shown(layout, cell)].push_back(layout);
    return groups;
  }

  int wins_of(const Groups& groups) {
    int sum = 0;
    for (const auto& [number, group] : groups) sum += number < 0 ? 0 : wins(group);
    return sum;
  }

  int wins(const std::vector<Layout>& group) {
    if (const auto known = known_.find(group); known != known_.end()) return known->second;
    int best = 1;
    for (int cell = 0; cell < static_cast<int>(around_.size()); ++cell) {
      const Groups groups = split(group, cell);
      if (groups.size() > 1) best = std::max(best, wins_of(groups));
    }
    return known_[group] = best;
  }

  std::vector<Layout> around_;
  std::map<std::vector<Layout>, int> known_;
};

}  // namespace gridsolve::reference
