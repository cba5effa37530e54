// Search: bound every window of the recording, and measure those that the bounds leave.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "gridsolve/series.hpp"
#include "series/collection.hpp"
#include "series/contenders.hpp"
#include "series/envelope.hpp"
#include "series/group.hpp"
#include "series/recording.hpp"

namespace gridsolve {
namespace series {
namespace {

constexpr std::int64_t windows_per_task = 1 << 13;

/// The query as the windows meet it. All threads read it.
class Pattern {
 public:
  Pattern(const HeldSeries& held, const SearchOptions& options)
      : kind(held.kind()),
        length(held.longest()),
        margin(std::min(band_of(options.band, length, length).end, length) - 1),
        query(kind, options.band, held.lengths()),
        standardized_(options.standardize),
        values_(held[0].values, held[0].values + length * kind.size) {
    if (standardized_) {
      // The windows' own kernel, so that a copy of the query is at distance 0.
      Group group(kind, options.band, length);
      group.add(held[0], 0);
      group.standardize();
      group.copy_member(0, values_.data());
    }
    query.assign({values_.data(), length});
    for (std::int64_t feature = 0; feature < kind.features; ++feature) add_probes(feature);
  }

  /// The limit on a total, for windows that may be as near as `distance`.
  [[nodiscard]] double total_limit(double distance) const {
    return query.limit_for(distance * distance);
  }

  /// The same for a window's first bound, which standardizes it in a quicker way.
  [[nodiscard]] double bound_limit(double distance) const {
    // That variance is off by a share of at most about length² roundings. Standardized values are
    // below the root of the length, so the root of a route's total moves by no more than this.
    const auto samples = static_cast<double>(length + 4);
    const double error = 8 * samples * samples * std::numeric_limits<double>::epsilon();
    const double moved = error * samples * std::sqrt(static_cast<double>(kind.features));
    return total_limit(standardized_ ? distance + moved : distance);
  }

  const SampleKind kind;
  const std::int64_t length;
  const std::int64_t margin;
  Query query;
  std::vector<Probe> probes;

 private:
  /// The probes that are likeliest to rule a window out come first.
  void add_probes(std::int64_t feature) {
    for (std::int64_t sample = 0; sample < length; ++sample) {
      const std::int64_t at = sample * kind.size + feature;
      const QueryView& view = query.view();
      probes.push_back({sample, view.series.values[at], view.outer.low[at], view.outer.high[at],
                        view.inner.low[at], view.inner.high[at]});
    }
    // Neighbouring samples tell much the same, so a round of probes spreads over the window.
    const auto rank = [this](const Probe& probe) {
      constexpr std::int64_t rounds = 8;
      const bool is_end = probe.sample == 0 || probe.sample == length - 1;
      return std::pair(is_end ? -1 : probe.sample * 5 % rounds,
                       std::min(-probe.outer_low, probe.outer_high));
    };
    std::sort(probes.end() - length, probes.end(),
              [&](const Probe& a, const Probe& b) { return rank(a) < rank(b); });
  }

  bool standardized_;
  std::vector<double> values_;
};

/// One thread's room for searching stretches of the recording.
class StretchSearcher {
 public:
  StretchSearcher(const Pattern& pattern, const SearchOptions& options, Contenders& contenders)
      : pattern_(pattern),
        contenders_(contenders),
        standardize_(options.standardize),
        group_(pattern.kind, options.band, pattern.length),
        run_windows_(std::min(
            pattern.length < max_lanes ? pattern.length : pattern.length / max_lanes * max_lanes,
            windows_per_task)),
        row_room_(pattern.margin + pattern.length + run_windows_ + 2 * std::int64_t{max_lanes}),
        samples_(static_cast<std::size_t>((windows_per_task + pattern.length) * pattern.kind.size)),
        scratch_(static_cast<std::size_t>(WindowRun::scratch_rows * pattern.kind.size * row_room_)),
        candidates_(static_cast<std::size_t>(run_windows_)) {}

  void search(const GridView& recording, Range starts, TaskProgress& progress) {
    const std::int64_t length = pattern_.length;
    const std::int64_t features = pattern_.kind.features;
    read_samples(recording, {starts.begin, starts.end + length - 1}, samples_.data());
    const auto bound_run = GRIDSOLVE_KERNEL(bound_windows);
    for (std::int64_t first = starts.begin;
         first < starts.end && !contenders_.settled_before(first); first += run_windows_) {
      const double* const values = samples_.data() + (first - starts.begin) * features;
      const WindowRun run{values,
                          features,
                          length,
                          std::min(run_windows_, starts.end - first),
                          pattern_.margin,
                          standardize_,
                          pattern_.probes.data(),
                          scratch_.data(),
                          row_room_};
      double limit = pattern_.bound_limit(contenders_.farthest());
      const std::size_t count = bound_run(run, limit, candidates_.data());
      progress.advance(run.count * features);
      for (const Candidate& candidate : std::span(candidates_.data(), count)) {
        if (candidate.bound > limit) continue;
        group_.add({values + candidate.index * features, length}, first + candidate.index);
        if (!group_.full()) continue;
        measure_group(progress);
        limit = pattern_.bound_limit(contenders_.farthest());
      }
    }
    if (group_.size() > 0) measure_group(progress);
  }

 private:
  void measure_group(TaskProgress& progress) {
    if (standardize_) group_.standardize();
    const double farthest = contenders_.farthest();
    const Group::Totals totals =
        group_.totals_within(pattern_.total_limit(farthest), pattern_.query.view(), progress);
    for (int lane = 0; lane < group_.size(); ++lane) {
      const double distance = std::sqrt(totals[lane]);
      if (distance <= farthest) contenders_.add({group_.index(lane), distance});
    }
    group_.clear();
  }

  const Pattern& pattern_;
  Contenders& contenders_;
  bool standardize_;
  Group group_;
  std::int64_t run_windows_;
  std::int64_t row_room_;
  std::vector<double> samples_;
  std::vector<double> scratch_;
  std::vector<Candidate> candidates_;
};

void check_search(const GridView& query, const GridView& recording, std::size_t k) {
  if (query.columns != recording.columns) {
    refuse_features("the recording", recording.columns, "the query", query.columns);
  }
  if (query.rows > recording.rows) {
    throw Error(fmt::format(
        "the query has {} samples, but the recording only {}; give the shorter series first",
        query.rows, recording.rows));
  }
  if (k == 0) throw Error("0 matches are asked for; ask for at least 1");
  if (k > recording.rows / query.rows) {
    throw Error(fmt::format(
        "{} matches are asked for, but they never overlap, and the recording's {} samples have "
        "room for only {} of the query's {}",
        k, recording.rows, recording.rows / query.rows, query.rows));
  }
}

}  // namespace
}  // namespace series

std::vector<Match> dtw_search(const GridView& query, const GridView& recording,
                              const SearchOptions& options, const Execution& execution) {
  using namespace series;
  const HeldSeries held(query, "the query", Metric::sqeuclidean);
  check_search(query, recording, options.k);
  check_recording(recording);

  const Pattern pattern(held, options);
  const auto windows = static_cast<std::int64_t>(recording.rows - query.rows + 1);
  const auto tasks = static_cast<std::size_t>((windows + windows_per_task - 1) / windows_per_task);
  const double task_work = sweep_work(pattern.kind, options.band, pattern.length, pattern.length) *
                           static_cast<double>(std::min(windows, windows_per_task)) /
                           Group::capacity();
  Contenders contenders(options.k, pattern.length);
  std::vector<std::optional<StretchSearcher>> searchers(tasks > 1 ? worker_count(execution.threads)
                                                                  : 1);
  parallel_for(tasks, execution, [&](std::size_t task, unsigned worker) {
    const std::int64_t first = static_cast<std::int64_t>(task) * windows_per_task;
    if (contenders.settled_before(first)) return;
    if (!searchers[worker]) searchers[worker].emplace(pattern, options, contenders);
    TaskProgress progress(execution, worker, task, tasks, task_work);
    searchers[worker]->search(recording, {first, std::min(windows, first + windows_per_task)},
                              progress);
  });

  std::vector<Match> matches = contenders.matches();
  if (std::isinf(matches.back().distance)) {
    refuse_overflow("the query", fmt::format("the window at sample {}", matches.back().start));
  }
  return matches;
}

}  // namespace gridsolve
