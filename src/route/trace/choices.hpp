#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "route/sweep/strips.hpp"

namespace gridsolve::route {

/// Where each cell of a region is best entered from, in one bit a cell for two origins and in two
/// for three.
class Choices {
 public:
  [[nodiscard]] static std::int64_t bytes_for(const Problem& problem, const Region& region);

  /// Starts without room for any strip.
  Choices(const Problem& problem, const Region& region);

  /// Makes room for all strips before `end_strip`.
  void grow_to(std::int64_t end_strip);

  /// Where a sweep that starts at `step` records its choices.
  [[nodiscard]] std::uint8_t* at(std::int64_t strip, std::int64_t step) {
    return bytes_.data() + index_of(strip, step);
  }

  /// Extends `trail`, a route from its end backwards, to its first cell outside the region.
  void follow(std::vector<Cell>& trail) const;

 private:
  struct Move {
    std::int64_t rows = 0;
    std::int64_t steps = 0;
  };

  void follow_through_strip(const BitLayout& layout, std::vector<Cell>& trail) const;
  [[nodiscard]] std::int64_t index_of(std::int64_t strip, std::int64_t step) const;

  const Problem& problem_;
  Region region_;
  /// To each origin, in the order of ties.
  std::array<Move, max_origins> moves_;
  std::int64_t bytes_per_strip_;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace gridsolve::route
