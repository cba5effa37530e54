#include "circle/search/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "circle/search/tile_search.hpp"
#include "distance/tasks.hpp"

namespace gridsolve::circle {
namespace {

constexpr std::int64_t tiles_per_sample = 64;
constexpr std::int64_t most_samples = 256;
constexpr int moves_per_step = 4;
/// A tile that adds this many cells to the radius lies on a slope.
constexpr double steep_gain = 16;

struct Sample {
  Site site;
  Nearest nearest{-1, {}};
};

/// Moves `best` to the site at or near a point, if that has more room.
void try_point(const Lattice& lattice, double x, double y, Sample& best) {
  const MarksView& marks = lattice.marks.view();
  const Site site{static_cast<int>(std::clamp<double>(x, 0, marks.columns - 1)),
                  static_cast<int>(std::clamp<double>(y, 0, marks.rows - 1))};
  // The mark that is already known rules out many sites for nothing.
  const Site known = best.nearest.mark;
  if (lattice.spacing.squared(site.column - known.column, site.row - known.row) <=
      best.nearest.squared)
    return;
  const Nearest nearest = GRIDSOLVE_KERNEL(nearest_mark)(marks, lattice.spacing, {site});
  if (nearest.squared > best.nearest.squared) best = {site, nearest};
}

/// Walks uphill in ever shorter steps.
Sample climb(const Lattice& lattice, Sample best) {
  const Spacing& spacing = lattice.spacing;
  const MarksView& marks = lattice.marks.view();
  double step = std::sqrt(best.nearest.squared);
  for (int moves = 0; step >= std::min(spacing.x_step, spacing.y_step);) {
    const Sample start = best;
    const double columns = std::rint(step / spacing.x_step);
    const double rows = std::rint(step / spacing.y_step);
    const int across = columns > 0 && columns < marks.columns ? 1 : 0;
    const int along = rows > 0 && rows < marks.rows ? 1 : 0;
    for (int down = -along; down <= along; ++down) {
      for (int right = -across; right <= across; ++right) {
        try_point(lattice, start.site.column + right * columns, start.site.row + down * rows, best);
      }
    }
    if (best.nearest.squared == start.nearest.squared || ++moves == moves_per_step) {
      step /= 2;
      moves = 0;
    }
  }
  return best;
}

/// A site with much room, found cheaply. The better it is, the more the sweep skips.
Sample find_good_start(const Lattice& lattice, std::int64_t tiles) {
  // Steps of the plastic number's powers spread points evenly, and fall in with no regular pattern.
  constexpr double x_stride = 0.7548776662466927;
  constexpr double y_stride = 0.5698402909980532;
  const MarksView& marks = lattice.marks.view();
  Sample best;
  try_point(lattice, marks.columns / 2.0, marks.rows / 2.0, best);
  const auto samples = static_cast<int>(std::min(tiles / tiles_per_sample, most_samples));
  for (int index = 1; index < samples; ++index) {
    try_point(lattice, std::fmod(index * x_stride, 1) * marks.columns,
              std::fmod(index * y_stride, 1) * marks.rows, best);
  }
  return climb(lattice, best);
}

Box tile_box(const MarksView& marks, int band, int column) {
  const int left = column * tile_columns;
  const int top = band * band_rows;
  return {1.0 * left, 1.0 * top, 1.0 * std::min(tile_columns, marks.columns - left),
          1.0 * std::min(band_rows, marks.rows - top)};
}

Box site_box(Site site) {
  return {1.0 * site.column, 1.0 * site.row, 1, 1};
}

/// One thread's share of the sweep, on cache lines of its own.
class alignas(64) Sweeper {
 public:
  Sweeper(const Lattice& lattice, TileSearch search, int across, Site any_mark)
      : lattice_(lattice), search_(std::move(search)), hints_(across, any_mark) {}

  [[nodiscard]] Candidate& best() { return search_.best; }

  /// Searches the tiles with these numbers in reading order.
  void sweep(std::int64_t begin, std::int64_t end) {
    const auto across = static_cast<int>(hints_.size());
    auto band = static_cast<int>(begin / across);
    auto column = static_cast<int>(begin % across);
    for (std::int64_t tile = begin; tile < end; ++tile) {
      const double before = best().squared;
      hints_[column] = search_.search_next(tile_box(lattice_.marks.view(), band, column),
                                           hints_[std::max(column - 1, 0)], hints_[column]);
      if (best().squared > before) climb_if_steep(before);
      if (++column == across) {
        column = 0;
        ++band;
      }
    }
  }

 private:
  /// On the slope of a higher peak every tile would beat the last, so go to the top at once.
  void climb_if_steep(double before) {
    const double step = std::min(lattice_.spacing.x_step, lattice_.spacing.y_step);
    if (std::sqrt(best().squared) - std::sqrt(before) < steep_gain * step) return;
    Sample sample;
    try_point(lattice_, best().x, best().y, sample);
    search_.search(site_box(climb(lattice_, sample).site));
  }

  const Lattice& lattice_;
  TileSearch search_;
  /// For each column of tiles, a mark near the last tile that was searched in it.
  std::vector<Site> hints_;
};

}  // namespace

Candidate find_largest(const Lattice& lattice, const Execution& execution) {
  const MarksView& marks = lattice.marks.view();
  const int across = (marks.columns + tile_columns - 1) / tile_columns;
  const std::int64_t tiles = std::int64_t{across} * marks.bands;
  const Ranking ranking =
      lattice.model == CircleModel::exact ? Ranking(lattice.spacing) : Ranking();
  TileSearch first(lattice, ranking);
  if (tiles == 1) {
    first.search(tile_box(marks, 0, 0));
    report_progress(execution, 1);
    return first.best;
  }
  const Sample start = find_good_start(lattice, tiles);
  first.search(site_box(start.site));

  Candidate best = first.best;
  std::mutex best_mutex;
  const auto share = [&](Candidate& own) {
    const std::lock_guard lock(best_mutex);
    if (own.beats(best)) best = own;
    own = best;
  };
  const distance::Tasks tasks(tiles, tile_columns * band_rows, execution);
  std::vector<std::optional<Sweeper>> sweepers(tasks.workers());
  tasks.run([&](std::int64_t begin, std::int64_t end, unsigned worker) {
    std::optional<Sweeper>& sweeper = sweepers[worker];
    if (!sweeper) sweeper.emplace(lattice, first, across, start.nearest.mark);
    share(sweeper->best());
    sweeper->sweep(begin, end);
    share(sweeper->best());
  });
  return best;
}

}  // namespace gridsolve::circle
