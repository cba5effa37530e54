#include "circle/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <optional>
#include <vector>

#include "circle/marks_kernels.hpp"
#include "circle/tasks.hpp"
#include "circle/tile_search.hpp"

namespace gridsolve::circle {
namespace {

constexpr std::int64_t tiles_per_sample = 64;
constexpr std::int64_t most_samples = 256;
constexpr int moves_per_step = 4;

struct Sample {
  Site site;
  Nearest nearest;
};

Sample sample_at(const Lattice& lattice, double x, double y) {
  const MarksView& marks = lattice.marks.view();
  const Site site{static_cast<int>(std::clamp<double>(x, 0, marks.columns - 1)),
                  static_cast<int>(std::clamp<double>(y, 0, marks.rows - 1))};
  return {site, GRIDSOLVE_KERNEL(nearest_mark)(marks, lattice.metric, {site})};
}

/// Walks uphill in ever shorter steps.
Sample climb(const Lattice& lattice, Sample best) {
  const Metric& metric = lattice.metric;
  double step = std::sqrt(best.nearest.squared);
  for (int moves = 0; step >= std::min(metric.x_step, metric.y_step);) {
    const Sample start = best;
    for (int down = -1; down <= 1; ++down) {
      for (int right = -1; right <= 1; ++right) {
        const double x = start.site.column + right * std::rint(step / metric.x_step);
        const double y = start.site.row + down * std::rint(step / metric.y_step);
        // A mark that is already known rules out most directions for nothing.
        const Site mark = best.nearest.mark;
        if (metric.squared(x - mark.column, y - mark.row) <= best.nearest.squared) continue;
        const Sample sample = sample_at(lattice, x, y);
        if (sample.nearest.squared > best.nearest.squared) best = sample;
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
  Sample best = sample_at(lattice, marks.columns / 2.0, marks.rows / 2.0);
  const auto samples = static_cast<int>(std::min(tiles / tiles_per_sample, most_samples));
  for (int index = 1; index < samples; ++index) {
    const double x = std::fmod(index * x_stride, 1) * marks.columns;
    const double y = std::fmod(index * y_stride, 1) * marks.rows;
    const Site mark = best.nearest.mark;
    if (lattice.metric.squared(x - mark.column, y - mark.row) <= best.nearest.squared) continue;
    const Sample sample = sample_at(lattice, x, y);
    if (sample.nearest.squared > best.nearest.squared) best = sample;
  }
  return climb(lattice, best);
}

Box tile_box(const MarksView& marks, int band, int column) {
  const int left = column * tile_columns;
  const int top = band * band_rows;
  return {1.0 * left, 1.0 * top, 1.0 * std::min(tile_columns, marks.columns - left),
          1.0 * std::min(band_rows, marks.rows - top)};
}

struct Worker {
  TileSearch search;
  /// For each column of tiles, the mark that served its last tile.
  std::vector<Site> marks;
};

}  // namespace

Candidate find_largest(const Lattice& lattice, const Execution& execution) {
  const MarksView& marks = lattice.marks.view();
  const int across = (marks.columns + tile_columns - 1) / tile_columns;
  const std::int64_t tiles = std::int64_t{across} * marks.bands;
  const Ranking ranking = lattice.model == CircleModel::exact ? Ranking(lattice.metric) : Ranking();
  TileSearch first(lattice, ranking);
  if (tiles == 1) {
    first.search(tile_box(marks, 0, 0));
    report_progress(execution, 1);
    return first.best;
  }
  const Sample start = find_good_start(lattice, tiles);
  first.search({1.0 * start.site.column, 1.0 * start.site.row, 1, 1});

  Candidate best = first.best;
  std::mutex best_mutex;
  const auto share = [&](Candidate& own) {
    const std::lock_guard lock(best_mutex);
    if (own.beats(best)) best = own;
    own = best;
  };
  const Tasks tasks(tiles, tile_columns * band_rows, execution);
  std::vector<std::optional<Worker>> workers(tasks.workers());
  tasks.run([&](std::int64_t begin, std::int64_t end, unsigned index) {
    if (!workers[index])
      workers[index].emplace(Worker{first, std::vector(across, start.nearest.mark)});
    Worker& worker = *workers[index];
    share(worker.search.best);
    auto band = static_cast<int>(begin / across);
    auto column = static_cast<int>(begin % across);
    for (std::int64_t tile = begin; tile < end; ++tile) {
      worker.marks[column] =
          worker.search.search_next(tile_box(marks, band, column),
                                    worker.marks[std::max(column - 1, 0)], worker.marks[column]);
      if (++column == across) {
        column = 0;
        ++band;
      }
    }
    share(worker.search.best);
  });
  return best;
}

}  // namespace gridsolve::circle
