#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "circle/lattice/candidate.hpp"
#include "circle/search/tile.hpp"

namespace gridsolve::circle {

/// The marks that limited one site, as offsets from it. Any other site with marks at the same
/// offsets has no better disc than `bound`, whose centre is an offset from the site too.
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

/// The patterns that struck sites lately. A regular mask has the same few ties over and over, and
/// each then costs a search only once.
class PatternMemory {
 public:
  explicit PatternMemory(const MarksView& marks) : marks_(marks) {}

  void remember(const Pattern& pattern);

  /// Strikes with the patterns that struck a site in the last tile.
  void replay(const Candidate& best, Tile& tile);

  /// Begins a tile without a replay.
  void start_afresh() { in_use_ = 0; }

  /// Strikes with a pattern that proves `site` a loser, if any does. Only those are tried that
  /// start with `nearest`, the offset of the site's nearest mark, since others seldom match.
  bool settle(Site site, Site nearest, const Candidate& best, Tile& tile);

 private:
  void promote(std::size_t position);

  const MarksView& marks_;
  std::vector<Pattern> patterns_;
  /// Indices of the patterns: first the `in_use_` that `replay` tries, then the rest, newest first.
  std::vector<std::uint8_t> order_;
  std::size_t in_use_ = 0;
};

}  // namespace gridsolve::circle
