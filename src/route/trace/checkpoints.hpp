#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <vector>

#include "route/kernels/aligned_values.hpp"
#include "route/sweep/strips.hpp"
#include "route/sweep/sums.hpp"

namespace gridsolve::route {

/// A region, with the sums along its upper and left edges: all that is needed to sweep it.
template <class Sweeper>
struct Tile {
  Region region;
  /// A slot for each step.
  AlignedValues<typename Sweeper::Sum> slots;
  /// The state of each strip before the region's first step. Empty if all are walls.
  std::vector<typename Sweeper::State> left;

  [[nodiscard]] typename Sweeper::State state_of(std::int64_t strip) const {
    return left.empty() ? Sweeper::walls() : left[strip - region.strips.begin];
  }
};

/// The edges of the tiles that a region is cut into. A route crosses few tiles, and only those are
/// swept again.
template <class Sweeper>
class Checkpoints {
 public:
  using Sum = typename Sweeper::Sum;
  using State = typename Sweeper::State;

  /// Tiles grow until their edges fit in three quarters of `budget`, or four tiles are left.
  Checkpoints(const Problem& problem, const Region& region, std::int64_t budget)
      : problem_(problem), region_(region), width_(region.width(problem)) {
    const std::int64_t strips = region.strips.size();
    const std::int64_t area = strips * width_;
    const std::int64_t share = std::max<std::int64_t>(budget / 8 * 3, 1);
    // Edges cost time as 1 / side, and sweeping again as side, so the best side is a square root.
    const auto shorter_side = static_cast<double>(std::min(strips * strip_rows, width_));
    const auto fastest = static_cast<std::int64_t>(2 * std::sqrt(shorter_side) / strip_rows) + 1;
    tile_strips_ = std::max(fastest, divide_up(area, divide_up(share, sizeof(Sum))));
    tile_strips_ = std::min(tile_strips_, divide_up(strips, 2));
    tile_steps_ =
        std::max(fastest * 2 * strip_rows, divide_up(area, divide_up(share, sizeof(State))));
    tile_steps_ = round_up(std::min(tile_steps_, divide_up(region.steps.size(), 2)), block_steps);

    const std::int64_t top_count = divide_up(strips, tile_strips_) * width_;
    lefts_per_strip_ = divide_up(width_, tile_steps_);
    // Left uninitialised, so that pages which a narrow band never touches cost nothing.
    tops_.reset(new Sum[top_count]);
    lefts_.reset(new State[strips * lefts_per_strip_]);
    bytes_ = top_count * sizeof(Sum) + area / tile_steps_ * sizeof(State);
  }

  [[nodiscard]] std::int64_t bytes() const { return bytes_; }

  /// Saves what is due before a strip is swept through `steps`, up to the end of their first tile.
  /// Returns the steps in that tile.
  Range save(std::int64_t strip, Range steps, const Sum* slots, const State& state) {
    const std::int64_t edge = left_edge(steps.begin);
    const Range part = steps.within({edge, edge + tile_steps_});
    const std::int64_t first_step = region_.steps_of(problem_, strip).begin;
    if (strip == top_edge(strip)) {
      std::copy_n(slots, part.size(), top_of(strip) + (part.begin - first_step));
    }
    if (part.begin == edge && edge > first_step) *left_of(strip, edge) = state;
    return part;
  }

  /// The tile that holds `cell`, without what lies beyond the cell. `whole` is the region's own.
  [[nodiscard]] Tile<Sweeper> tile_up_to(Cell cell, const Tile<Sweeper>& whole) const {
    const std::int64_t last_strip = strip_of(cell.row);
    const std::int64_t step = step_of(problem_, cell);
    const Range strips{top_edge(last_strip), last_strip + 1};
    const Range steps{left_edge(step), round_up(step + 1, block_steps)};
    Tile<Sweeper> tile{{strips, steps}, AlignedValues<Sum>(steps.size(), wall<Sum>()), {}};

    const Range saved = region_.steps_of(problem_, strips.begin);
    const Range needed = saved.within(steps);
    if (!needed.empty()) {
      std::copy_n(top_of(strips.begin) + (needed.begin - saved.begin), needed.size(),
                  tile.slots.data() + (needed.begin - steps.begin));
    }
    tile.left.reserve(strips.size());
    for (std::int64_t strip = strips.begin; strip < strips.end; ++strip) {
      const Range swept = region_.steps_of(problem_, strip);
      const bool crosses_edge = swept.begin < steps.begin && steps.begin < swept.end;
      tile.left.push_back(crosses_edge ? *left_of(strip, steps.begin) : whole.state_of(strip));
    }
    return tile;
  }

 private:
  [[nodiscard]] std::int64_t top_edge(std::int64_t strip) const {
    return region_.strips.begin + round_down(strip - region_.strips.begin, tile_strips_);
  }

  [[nodiscard]] std::int64_t left_edge(std::int64_t step) const {
    return region_.steps.begin + round_down(step - region_.steps.begin, tile_steps_);
  }

  [[nodiscard]] Sum* top_of(std::int64_t strip) const {
    return &tops_[(strip - region_.strips.begin) / tile_strips_ * width_];
  }

  [[nodiscard]] State* left_of(std::int64_t strip, std::int64_t edge) const {
    const std::int64_t edges_before =
        (edge - region_.steps_of(problem_, strip).begin - 1) / tile_steps_;
    return &lefts_[(strip - region_.strips.begin) * lefts_per_strip_ + edges_before];
  }

  const Problem& problem_;
  Region region_;
  std::int64_t width_;
  std::int64_t tile_strips_ = 0;
  std::int64_t tile_steps_ = 0;
  std::int64_t lefts_per_strip_ = 0;
  std::int64_t bytes_ = 0;
  std::unique_ptr<Sum[]> tops_;
  std::unique_ptr<State[]> lefts_;
};

}  // namespace gridsolve::route
