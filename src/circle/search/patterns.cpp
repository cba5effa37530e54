#include "circle/search/patterns.hpp"

#include <algorithm>
#include <cmath>

#include "distance/marks/marks.hpp"

namespace gridsolve::circle {
namespace {

constexpr std::size_t most_patterns = 64;

bool matches(const MarksView& marks, const Pattern& pattern, Site site) {
  return std::all_of(
      pattern.offsets.begin(), pattern.offsets.begin() + pattern.count, [&](Site offset) {
        return distance::is_marked(marks, {site.column + offset.column, site.row + offset.row});
      });
}

}  // namespace

bool strike_pattern(const MarksView& marks, const Pattern& pattern, const Candidate& best,
                    Tile& tile) {
  if (pattern.bound.rank > best.rank || tile.alive_columns == 0) return false;
  int split = 0;
  std::uint32_t left_rows = UINT32_MAX;
  std::uint32_t right_rows = UINT32_MAX;
  const double row = best.y - pattern.bound.y - tile.top;
  if (pattern.bound.rank == best.rank && row > -1) {
    // A tie loses only after the best disc in reading order.
    const double column = best.x - pattern.bound.x - tile.left;
    split = static_cast<int>(std::clamp<double>(std::ceil(column - same_place), 0, tile_columns));
    left_rows = band_rows_from(std::floor(row + same_place) + 1);
    right_rows = band_rows_from(std::ceil(row - same_place));
    if (right_rows == 0) return false;
  }
  return GRIDSOLVE_KERNEL(strike_matching)(marks, pattern.offsets.data(), pattern.count, split,
                                           left_rows, right_rows, tile);
}

void PatternMemory::remember(const Pattern& pattern) {
  if (patterns_.size() < most_patterns) {
    order_.push_back(static_cast<std::uint8_t>(patterns_.size()));
    patterns_.emplace_back();
  }
  patterns_[order_.back()] = pattern;
  promote(order_.size() - 1);
}

void PatternMemory::replay(const Candidate& best, Tile& tile) {
  if (tile.alive_columns == 0) return;
  std::size_t useful = 0;
  for (std::size_t position = 0; position < in_use_; ++position) {
    if (strike_pattern(marks_, patterns_[order_[position]], best, tile)) {
      std::swap(order_[useful++], order_[position]);
    }
  }
  in_use_ = useful;
}

bool PatternMemory::settle(Site site, Site nearest, const Candidate& best, Tile& tile) {
  for (std::size_t position = in_use_; position < order_.size(); ++position) {
    const Pattern& pattern = patterns_[order_[position]];
    if (pattern.offsets[0] == nearest && matches(marks_, pattern, site) &&
        !Candidate{pattern.bound.rank, 0, site.column + pattern.bound.x, site.row + pattern.bound.y}
             .beats(best)) {
      strike_pattern(marks_, pattern, best, tile);
      promote(position);
      return true;
    }
  }
  return false;
}

void PatternMemory::promote(std::size_t position) {
  if (position < in_use_) return;
  const std::uint8_t index = order_[position];
  std::copy_backward(order_.data() + in_use_, order_.data() + position,
                     order_.data() + position + 1);
  order_[in_use_++] = index;
}

}  // namespace gridsolve::circle
