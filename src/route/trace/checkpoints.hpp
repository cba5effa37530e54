#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <vector>

#include "route/sweep/tile.hpp"

namespace gridsolve::route {

/// The edges of the tiles that a region is cut into. A route crosses few tiles, and only those are
/// swept again.
template <class Sum>
class Checkpoints {
 public:
  /// Tiles grow until their edges fit in three quarters of `budget`, or four tiles are left.
  Checkpoints(const Problem& problem, const Region& region, EdgeSizes edges, std::int64_t budget)
      : problem_(problem), region_(region), edges_(edges), width_(region.width(problem)) {
    const std::int64_t strips = region.strips.size();
    const std::int64_t area = strips * width_;
    const std::int64_t slot_bytes = edges.layers * std::int64_t{sizeof(Sum)};
    const std::int64_t state_bytes = edges.state * std::int64_t{sizeof(Sum)};
    const std::int64_t share = std::max<std::int64_t>(budget / 8 * 3, 1);
    // Small tiles have many edges to save, and large ones many cells to sweep again. The sum of
    // the two is least when a side is about the square root of the region's.
    const auto shorter_side = static_cast<double>(std::min(strips * strip_rows, width_));
    const auto fastest = static_cast<std::int64_t>(2 * std::sqrt(shorter_side) / strip_rows) + 1;
    tile_strips_ = std::max(fastest, divide_up(area, divide_up(share, slot_bytes)));
    tile_strips_ = std::min(tile_strips_, divide_up(strips, 2));
    tile_ticks_ = std::max(fastest * (problem.adjacent ? 2 : 4) * strip_rows,
                           divide_up(area, divide_up(share, state_bytes)));
    tile_ticks_ = round_up(std::min(tile_ticks_, divide_up(region.ticks.size(), 2)), block_ticks);

    const std::int64_t top_count = divide_up(strips, tile_strips_) * width_;
    lefts_per_strip_ = divide_up(width_, tile_ticks_);
    // Left uninitialised, so that pages which a narrow band never touches cost nothing.
    tops_.reset(new Sum[top_count * edges.layers]);
    lefts_.reset(new Sum[strips * lefts_per_strip_ * edges.state]);
    bytes_ = top_count * slot_bytes + area / tile_ticks_ * state_bytes;
  }

  [[nodiscard]] std::int64_t bytes() const { return bytes_; }

  /// Call before sweeping a strip through some ticks. Saves the edges that the sweep starts from,
  /// and returns the ticks up to the next tile, where it must be called again.
  Range save(std::int64_t strip, const Sweep<Sum>& sweep, const Sum* state) {
    const Range ticks = sweep.ticks;
    const std::int64_t edge = left_edge(ticks.begin);
    const Range part = ticks.within({edge, edge + tile_ticks_});
    const std::int64_t first_tick = region_.ticks_of(problem_, strip).begin;
    for (std::int64_t layer = 0; layer < edges_.layers && strip == top_edge(strip); ++layer) {
      std::copy_n(sweep.slots + layer * sweep.layer_stride, part.size(),
                  top_of(strip, layer) + (part.begin - first_tick));
    }
    if (part.begin == edge && edge > first_tick)
      std::copy_n(state, edges_.state, left_of(strip, edge));
    return part;
  }

  /// The tile that holds `cell`, cut off below and right of it. `whole` is the region as a tile.
  [[nodiscard]] Tile<Sum> tile_up_to(Cell cell, const Tile<Sum>& whole) const {
    const std::int64_t last_strip = strip_of(problem_, cell.row);
    const std::int64_t tick = tick_of(problem_, cell);
    const Range strips{top_edge(last_strip), last_strip + 1};
    const Range ticks{left_edge(tick), round_up(tick + 1, block_ticks)};
    Tile<Sum> tile({strips, ticks}, edges_);

    const Range saved = region_.ticks_of(problem_, strips.begin);
    const Range needed = saved.within(ticks);
    for (std::int64_t layer = 0; layer < edges_.layers && !needed.empty(); ++layer) {
      std::copy_n(top_of(strips.begin, layer) + (needed.begin - saved.begin), needed.size(),
                  tile.slots.data() + layer * ticks.size() + (needed.begin - ticks.begin));
    }
    tile.states.resize(strips.size() * edges_.state);
    for (std::int64_t strip = strips.begin; strip < strips.end; ++strip) {
      const Range swept = region_.ticks_of(problem_, strip);
      Sum* const state = &tile.states[(strip - strips.begin) * edges_.state];
      if (swept.begin < ticks.begin && ticks.begin < swept.end) {
        std::copy_n(left_of(strip, ticks.begin), edges_.state, state);
      } else {
        whole.copy_state(strip, state);
      }
    }
    return tile;
  }

 private:
  [[nodiscard]] std::int64_t top_edge(std::int64_t strip) const {
    return region_.strips.begin + round_down(strip - region_.strips.begin, tile_strips_);
  }

  [[nodiscard]] std::int64_t left_edge(std::int64_t tick) const {
    return region_.ticks.begin + round_down(tick - region_.ticks.begin, tile_ticks_);
  }

  [[nodiscard]] Sum* top_of(std::int64_t strip, std::int64_t layer) const {
    return &tops_[((strip - region_.strips.begin) / tile_strips_ * edges_.layers + layer) * width_];
  }

  [[nodiscard]] Sum* left_of(std::int64_t strip, std::int64_t edge) const {
    const std::int64_t edges_before =
        (edge - region_.ticks_of(problem_, strip).begin - 1) / tile_ticks_;
    return &lefts_[((strip - region_.strips.begin) * lefts_per_strip_ + edges_before) *
                   edges_.state];
  }

  const Problem& problem_;
  Region region_;
  EdgeSizes edges_;
  std::int64_t width_;
  std::int64_t tile_strips_ = 0;
  std::int64_t tile_ticks_ = 0;
  std::int64_t lefts_per_strip_ = 0;
  std::int64_t bytes_ = 0;
  std::unique_ptr<Sum[]> tops_;
  std::unique_ptr<Sum[]> lefts_;
};

}  // namespace gridsolve::route
