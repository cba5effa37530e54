#include "series/neighbour_finder.hpp"

#include <algorithm>
#include <limits>

#include "route/model/metrics.hpp"

namespace gridsolve::series {

NeighbourFinder::NeighbourFinder(const References& references, std::size_t shares,
                                 std::int64_t longest_query, std::size_t k,
                                 const DistanceOptions& options)
    : references_(references),
      shares_(shares),
      k_(k),
      metric_(options.metric),
      query_(series_.kind(), options.band, series_.lengths()),
      group_(series_.kind(), options.band, series_.longest()) {
  if (references.sketches) sketch_room_.emplace(*references.sketches, longest_query);
}

std::vector<Neighbour>& NeighbourFinder::find(Series query, std::size_t share,
                                              TaskProgress& progress) {
  candidates_.resize((series_.size() - share + shares_ - 1) / shares_);
  for (std::size_t at = 0; at < candidates_.size(); ++at) {
    candidates_[at].index = static_cast<std::int64_t>(series_.by_length()[share + at * shares_]);
  }
  nearest_.clear();
  limit_ = std::numeric_limits<double>::infinity();
  uses_sketches_ = prefers_sketches();

  if (uses_sketches_) {
    query_.assign_without_envelopes(query);
    references_.sketches->bound(query, candidates_.data(), *sketch_room_, progress);
    measure_most_promising(progress);
  } else {
    query_.assign(query);
    GRIDSOLVE_KERNEL(bound_columns)
    (series_.kind(), query_.view(), series_.data(), candidates_.data(), candidates_.size());
    count_bounds(3, progress);
    measure_most_promising(progress);
    drop_candidates_over_limit();
    GRIDSOLVE_KERNEL(bound_rows)
    (series_.kind(), query_.view(), series_.data(), references_.envelopes.data(),
     candidates_.data(), candidates_.size());
    count_bounds(4, progress);
  }
  drop_candidates_over_limit();
  for (const Candidate& candidate : candidates_) {
    if (candidate.bound <= limit_) consider(candidate, progress);
  }
  if (group_.size() > 0) measure_group(progress);

  std::int64_t& recent = recent_work_[uses_sketches_ ? 1 : 0];
  recent = recent == 0 ? progress.work() : (3 * recent + progress.work()) / 4;
  return nearest_;
}

/// Which bounds save more depends on the data. So each gets a turn, then the one that has taken
/// less work, and now and then the other again. The neighbours are the same either way.
bool NeighbourFinder::prefers_sketches() {
  constexpr std::size_t queries_per_retrial = 32;
  const bool is_retrial = ++queries_done_ % queries_per_retrial == 0;
  return references_.sketches && (recent_work_[1] < recent_work_[0]) != is_retrial;
}

/// Low bounds go first, since they soon bring the limit down. To fill whole groups with at least
/// `k`, the candidates are dealt into as many piles, and each pile gives its lowest.
void NeighbourFinder::measure_most_promising(TaskProgress& progress) {
  const auto lanes = static_cast<std::size_t>(Group::capacity());
  const std::size_t piles = std::min(candidates_.size(), (k_ + lanes - 1) / lanes * lanes);
  for (std::size_t pile = 0; pile < piles; ++pile) {
    std::size_t lowest = pile;
    double least = candidates_[pile].bound;
    for (std::size_t at = pile + piles; at < candidates_.size(); at += piles) {
      const std::size_t is_lower = candidates_[at].bound < least ? 1 : 0;
      lowest += is_lower * (at - lowest);
      least = std::min(least, candidates_[at].bound);
    }
    consider(candidates_[lowest], progress);
    // NaN is within no limit, so this one is not measured again.
    candidates_[lowest].bound = std::numeric_limits<double>::quiet_NaN();
  }
}

/// Which are dropped is hard to predict, so nothing here branches on it.
void NeighbourFinder::drop_candidates_over_limit() {
  std::size_t kept = 0;
  for (const Candidate candidate : candidates_) {
    candidates_[kept] = candidate;
    kept += candidate.bound <= limit_ ? 1 : 0;
  }
  candidates_.resize(kept);
}

/// A vector of bounds takes about as long as `weight` cells.
void NeighbourFinder::count_bounds(std::int64_t weight, TaskProgress& progress) const {
  const std::size_t values = series_.value_count() / series_.size() * candidates_.size();
  progress.advance(weight * static_cast<std::int64_t>(values) / Group::capacity());
}

void NeighbourFinder::consider(const Candidate& candidate, TaskProgress& progress) {
  group_.add(series_[static_cast<std::size_t>(candidate.index)], candidate.index);
  if (group_.full()) measure_group(progress);
}

void NeighbourFinder::measure_group(TaskProgress& progress) {
  const Group::Totals totals = uses_sketches_
                                   ? group_.totals(query_.view().series, progress)
                                   : group_.totals_within(limit_, query_.view(), progress);
  for (int lane = 0; lane < group_.size(); ++lane) {
    if (totals[lane] > limit_) continue;
    nearest_.push_back(
        {route::total_under(metric_, totals[lane]), group_.index(lane), totals[lane]});
    std::push_heap(nearest_.begin(), nearest_.end());
    if (nearest_.size() > k_) {
      std::pop_heap(nearest_.begin(), nearest_.end());
      nearest_.pop_back();
    }
    if (nearest_.size() == k_) limit_ = query_.limit_for(nearest_.front().total);
  }
  group_.clear();
}

}  // namespace gridsolve::series
