#pragma once

#include <cstdint>
#include <vector>

#include "route/sweep/strips.hpp"

namespace gridsolve::route {

/// The step by which each cell of a region is best entered.
class Choices {
 public:
  [[nodiscard]] static std::int64_t bytes_for(const Problem& problem, const Region& region);

  /// Starts without room for any strip.
  Choices(const Problem& problem, const Region& region);

  /// Makes room for all strips before `end_strip`.
  void grow_to(std::int64_t end_strip);

  /// Where a sweep that starts at `tick` records its choices.
  [[nodiscard]] std::uint8_t* at(std::int64_t strip, std::int64_t tick) {
    return bytes_.data() + index_of(strip, tick);
  }

  /// Extends `trail`, a route from its end backwards, to its first cell outside the region.
  void follow(std::vector<Cell>& trail) const;

  /// The same for a trail that knows its own way.
  template <class Trail>
  void follow(Trail& trail) const {
    while (hold(trail.back())) trail.step_back(block_of(trail.back()));
  }

 private:
  [[nodiscard]] bool hold(Cell cell) const { return region_.still_holds(problem_, cell); }
  [[nodiscard]] const std::uint8_t* block_of(Cell cell) const {
    return bytes_.data() +
           index_of(strip_of(problem_, cell.row), round_down(tick_of(problem_, cell), block_ticks));
  }
  void follow_through_strip(const BitLayout& layout, std::vector<Cell>& trail) const;
  [[nodiscard]] std::int64_t index_of(std::int64_t strip, std::int64_t tick) const;

  const Problem& problem_;
  Region region_;
  std::int64_t bytes_per_strip_;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace gridsolve::route
