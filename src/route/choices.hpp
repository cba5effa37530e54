#pragma once

#include <cstdint>
#include <vector>

#include "route/strips.hpp"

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
  [[nodiscard]] RowBits* at(std::int64_t strip, std::int64_t step) {
    return words_.data() + index_of(strip, step);
  }

  /// Extends `trail`, a route from its end backwards, to its first cell outside the region.
  void follow(std::vector<Cell>& trail) const;

 private:
  [[nodiscard]] std::int64_t index_of(std::int64_t strip, std::int64_t step) const;

  const Problem& problem_;
  Region region_;
  std::int64_t words_per_strip_;
  std::vector<RowBits> words_;
};

}  // namespace gridsolve::route
