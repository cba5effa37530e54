// All pairs: each group of one collection meets each series of the other.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "gridsolve/series.hpp"
#include "platform/memory.hpp"
#include "route/model/metrics.hpp"
#include "series/collection.hpp"
#include "series/group.hpp"

namespace gridsolve {
namespace series {
namespace {

/// Where the distance between a grouped series and a passing one goes.
struct MatrixLayout {
  double* distances;
  std::size_t grouped_stride;
  std::size_t passing_stride;
  /// Both are one collection, so each distance also goes across the diagonal.
  bool mirrored;
};

/// A task is one group against a stretch of the passing series. Both go by length.
class MatrixFiller {
 public:
  MatrixFiller(const HeldSeries& grouped, const HeldSeries& passing, const DistanceOptions& options,
               const MatrixLayout& layout)
      : grouped_(grouped), passing_(passing), options_(options), layout_(layout) {
    const std::int64_t typical = passing[passing.by_length()[passing.size() / 2]].length;
    for (std::size_t first = 0; first < grouped.size(); first += lanes_) {
      const std::int64_t length = grouped[grouped.by_length()[first]].length;
      const double work = sweep_work(grouped.kind(), options.band, typical, length) *
                          static_cast<double>(passers(first));
      const double wanted = std::ceil(work / TaskProgress::work_per_report);
      const auto tasks =
          static_cast<std::size_t>(std::min(wanted, static_cast<double>(passers(first))));
      first_tasks_.push_back(first_tasks_.back() + tasks);
      work_ += work;
    }
  }

  void fill(const Execution& asked) const {
    const Execution execution = execution_for(work_, asked);
    std::vector<std::optional<Group>> groups(worker_count(execution.threads));
    const std::size_t tasks = first_tasks_.back();
    parallel_for(tasks, execution, [&](std::size_t task, unsigned worker) {
      std::optional<Group>& group = groups[worker];
      if (!group) group.emplace(grouped_.kind(), options_.band, grouped_.longest());
      TaskProgress progress(execution, worker, task, tasks, work_ / static_cast<double>(tasks));
      run_task(task, *group, progress);
    });
  }

 private:
  /// How many series the group that starts at this place has to meet: the last so many.
  [[nodiscard]] std::size_t passers(std::size_t first) const {
    return layout_.mirrored ? passing_.size() - first : passing_.size();
  }

  void run_task(std::size_t task, Group& group, TaskProgress& progress) const {
    const auto next = std::upper_bound(first_tasks_.begin(), first_tasks_.end(), task);
    const std::size_t first = static_cast<std::size_t>(next - 1 - first_tasks_.begin()) * lanes_;
    group.clear();
    for (std::size_t place = first; place < grouped_.size() && !group.full(); ++place) {
      const std::size_t index = grouped_.by_length()[place];
      group.add(grouped_[index], static_cast<std::int64_t>(index));
    }
    const auto boundary = [&](std::uint64_t of_task) {
      const std::uint64_t part = (of_task - next[-1]) * passers(first) / (next[0] - next[-1]);
      return passing_.size() - passers(first) + static_cast<std::size_t>(part);
    };
    const std::size_t end = boundary(task + 1);
    for (std::size_t place = boundary(task); place < end; ++place) {
      const std::size_t index = passing_.by_length()[place];
      const Group::Totals totals = group.totals(passing_[index], progress);
      // Of two members of one group, only the later writes, so that no place has two writers.
      const std::size_t members = static_cast<std::size_t>(group.size());
      const std::size_t count = layout_.mirrored ? std::min(members, place - first + 1) : members;
      for (std::size_t lane = 0; lane < count; ++lane) {
        write(static_cast<std::size_t>(group.index(static_cast<int>(lane))), index, totals[lane]);
      }
    }
  }

  void write(std::size_t grouped, std::size_t passing, double total) const {
    if (std::isinf(total)) refuse_overflow(grouped_.name_of(grouped), passing_.name_of(passing));
    const double distance = route::total_under(options_.metric, total);
    layout_.distances[grouped * layout_.grouped_stride + passing * layout_.passing_stride] =
        distance;
    if (layout_.mirrored) layout_.distances[passing * layout_.grouped_stride + grouped] = distance;
  }

  const HeldSeries& grouped_;
  const HeldSeries& passing_;
  const DistanceOptions& options_;
  MatrixLayout layout_;
  std::size_t lanes_ = static_cast<std::size_t>(Group::capacity());
  /// Each group's first task, and then the number of tasks.
  std::vector<std::size_t> first_tasks_{0};
  double work_ = 0;
};

void fill_matrix(const HeldSeries& xs, const HeldSeries& ys, std::span<double> distances,
                 const DistanceOptions& options, const Execution& execution) {
  xs.require_same_features(ys);
  if (distances.size() / ys.size() != xs.size() || distances.size() % ys.size() != 0) {
    throw Error(fmt::format("there is room for {} distances, but the matrix is {} x {}",
                            distances.size(), xs.size(), ys.size()));
  }
  // Distances are symmetric to the last bit, so the larger collection can fill the lanes.
  if (xs.size() >= ys.size()) {
    MatrixFiller(xs, ys, options, {distances.data(), ys.size(), 1, &xs == &ys}).fill(execution);
  } else {
    MatrixFiller(ys, xs, options, {distances.data(), 1, ys.size(), false}).fill(execution);
  }
}

}  // namespace
}  // namespace series

double dtw_distance(const GridView& a, const GridView& b, const DistanceOptions& options,
                    const Execution& execution) {
  // One pair fills only one lane. Where rows are wide, `dtw` is quicker although it finds the
  // route.
  constexpr double most_work_in_a_row = 400;
  const auto columns = static_cast<std::int64_t>(b.rows);
  const std::int64_t width =
      series::band_of(options.band, static_cast<std::int64_t>(a.rows), columns).size();
  if (static_cast<double>(std::min(width, columns)) * static_cast<double>(b.columns) >
      most_work_in_a_row) {
    RouteOptions route;
    if (options.band) route.window = *options.band;
    return std::get<double>(dtw(a, b, options.metric, route, execution).total);
  }
  const series::HeldSeries first(a, "the first series", options.metric);
  const series::HeldSeries second(b, "the second series", options.metric);
  double distance = 0;
  series::fill_matrix(first, second, {&distance, 1}, options, {1, execution.progress});
  return distance;
}

std::size_t dtw_matrix_size(std::size_t rows, std::size_t columns) {
  constexpr double gibibyte = 1 << 30;
  const double bytes = static_cast<double>(rows) * static_cast<double>(columns) * sizeof(double);
  const auto memory = static_cast<double>(platform::machine_memory());
  if (bytes > memory) {
    throw Error(
        fmt::format("the distances from {} series to {} would take {:.1f} GiB, but this machine "
                    "has {:.1f}; ask "
                    "for the nearest neighbours, or for a block at a time",
                    rows, columns, bytes / gibibyte, memory / gibibyte));
  }
  return rows * columns;
}

void dtw_matrix(Collection xs, Collection ys, std::span<double> distances,
                const DistanceOptions& options, const Execution& execution) {
  const series::HeldSeries first(xs, "the first collection", options.metric);
  const series::HeldSeries second(ys, "the second collection", options.metric);
  series::fill_matrix(first, second, distances, options, execution);
}

void dtw_matrix(Collection xs, std::span<double> distances, const DistanceOptions& options,
                const Execution& execution) {
  const series::HeldSeries held(xs, "the collection", options.metric);
  series::fill_matrix(held, held, distances, options, execution);
}

}  // namespace gridsolve
