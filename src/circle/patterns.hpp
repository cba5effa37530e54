#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "circle/candidate.hpp"
#include "circle/tile.hpp"

namespace gridsolve::circle {

/// Any site with marks at these offsets does no better than `bound`, whose place is an offset too.
struct Pattern {
  static constexpr int capacity = 8;

  std::array<Site, capacity> offsets;
  /// Zero if there is no pattern.
  int count = 0;
  Candidate bound;
};

/// Strikes out the sites at which a pattern cannot beat `best`. Returns whether any was alive.
bool strike_pattern(const MarksView& marks, const Pattern& pattern, const Candidate& best,
                    Tile& tile);

/// The patterns that were of use lately. A regular mask has the same few ties over and over, and
/// each then costs a search only once.
class PatternMemory {
 public:
  explicit PatternMemory(const MarksView& marks) : marks_(marks) {}

  void remember(const Pattern& pattern);

  /// Strikes with the patterns that were of use in the last tile.
  void replay(const Candidate& best, Tile& tile);

  /// Begins a tile without a replay.
  void start_afresh() { in_use_ = 0; }

  /// Strikes with a pattern that settles `site`, if there is one. Only those are tried that start
  /// with `nearest`, the offset of the site's nearest mark, since others seldom match.
  bool settle(Site site, Site nearest, const Candidate& best, Tile& tile);

 private:
  void promote(std::size_t position);

  const MarksView& marks_;
  std::vector<Pattern> patterns_;
  /// Indices of the patterns, with the `in_use_` first, and then the most recently used.
  std::vector<std::uint8_t> order_;
  std::size_t in_use_ = 0;
};

}  // namespace gridsolve::circle
