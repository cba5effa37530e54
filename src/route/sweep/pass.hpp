#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "route/sweep/wavefront.hpp"
#include "route/trace/checkpoints.hpp"
#include "route/trace/choices.hpp"

namespace gridsolve::route {

/// The share of a call's progress that its first pass stands for.
inline constexpr double first_pass_share = 0.95;

[[nodiscard]] inline std::int64_t budget_in_range(std::size_t bytes) {
  return static_cast<std::int64_t>(std::min<std::uint64_t>(bytes, INT64_MAX));
}

/// One sweep of a tile, and what it leaves for following the route back: every choice if the tile
/// is small or narrow, and otherwise checkpoints, from which smaller passes start.
template <class Sum>
class Pass {
 public:
  Pass(const Sweeper<Sum>& sweeper, Tile<Sum> tile, std::int64_t budget, Progress& progress)
      : sweeper_(sweeper),
        problem_(sweeper.problem),
        tile_(std::move(tile)),
        budget_(budget),
        progress_(progress) {
    if (should_record()) {
      choices_.emplace(problem_, tile_.region);
      choices_->grow_to(tile_.region.strips.end);
    } else {
      checkpoints_.emplace(problem_, tile_.region, tile_.edges, budget);
    }
    sweep_as_wavefront(problem_, tile_.region, sweeper.time_per_cell, progress,
                       [this](Range strips, const NextPanel& next) { sweep_group(strips, next); });
  }

  /// False if a sum may have been NaN or the winning infinity.
  [[nodiscard]] bool sound() const { return sound_; }

  /// The slots of the tile's last row, until `follow` is called.
  [[nodiscard]] const Sum* slots() const { return tile_.slots.data(); }

  /// Extends `trail`, a route from its end backwards, to its first cell outside the tile.
  template <class Trail>
  void follow(Trail& trail) {
    tile_.slots = {};
    if (choices_) return choices_->follow(trail);
    while (tile_.region.still_holds(problem_, trail.back())) {
      const double rows_left =
          static_cast<double>(trail.back().row) / static_cast<double>(problem_.rows);
      const double share = 1 - (1 - first_pass_share) * rows_left;
      progress_.start_phase(share, share);
      Pass(sweeper_, checkpoints_->tile_up_to(trail.back(), tile_), budget_ - checkpoints_->bytes(),
           progress_)
          .follow(trail);
    }
  }

 private:
  /// Recording choices slows a sweep. From this size on it is faster to record none, and to sweep
  /// again the few smaller tiles that the route crosses.
  static constexpr std::int64_t min_side_for_checkpoints = 1024;

  [[nodiscard]] bool should_record() const {
    const Region& region = tile_.region;
    const std::int64_t rows = region.strips.size() * strip_rows;
    // Checkpoints would take at least the tile's own edges, so choices may always take that much.
    const std::int64_t edges = (rows + region.ticks.size()) *
                               std::max<std::int64_t>(sizeof(double), problem_.step_count());
    return std::min(rows, region.width(problem_)) < min_side_for_checkpoints &&
           Choices::bytes_for(problem_, region) <= std::max(budget_, edges);
  }

  void sweep_group(Range strips, const NextPanel& next_panel) {
    const std::int64_t size = tile_.edges.state;
    const std::unique_ptr<Sum[]> states(new Sum[strips.size() * size]);
    for (std::int64_t i = 0; i < strips.size(); ++i)
      tile_.copy_state(strips.begin + i, &states[i * size]);
    for (Range panel = next_panel(); !panel.empty(); panel = next_panel()) {
      for (std::int64_t i = 0; i < strips.size(); ++i)
        sweep_panel(strips.begin + i, panel, &states[i * size]);
    }
  }

  void sweep_panel(std::int64_t strip, Range panel, Sum* state) {
    Range ticks = tile_.region.ticks_of(problem_, strip).within(panel);
    while (!ticks.empty()) {
      Sweep<Sum> sweep = tile_.sweep_of(rows_of_strip(problem_, strip), ticks);
      if (choices_) {
        sweep.choices = choices_->at(strip, ticks.begin);
      } else {
        sweep.ticks = checkpoints_->save(strip, sweep, state);
      }
      if (!sweeper_.run(sweep, state)) sound_.store(false, std::memory_order_relaxed);
      ticks.begin = sweep.ticks.end;
    }
  }

  const Sweeper<Sum>& sweeper_;
  const Problem& problem_;
  Tile<Sum> tile_;
  std::int64_t budget_;
  Progress& progress_;
  std::optional<Choices> choices_;
  std::optional<Checkpoints<Sum>> checkpoints_;
  std::atomic<bool> sound_{true};
};

}  // namespace gridsolve::route
