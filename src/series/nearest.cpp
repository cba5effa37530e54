// Nearest neighbours: bound every reference, measure the most promising, and then only those whose
// bounds do not rule them out.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "core/counted.hpp"
#include "gridsolve/series.hpp"
#include "route/model/metrics.hpp"
#include "series/collection.hpp"
#include "series/envelope.hpp"
#include "series/group.hpp"

namespace gridsolve {
namespace series {
namespace {

struct Neighbour {
  double distance;
  std::int64_t index;
  double total;

  friend bool operator<(const Neighbour& a, const Neighbour& b) {
    return a.distance != b.distance ? a.distance < b.distance : a.index < b.index;
  }
};

/// One thread's room for finding neighbours.
class NeighbourFinder {
 public:
  NeighbourFinder(const HeldSeries& references, const ReferenceEnvelopes& envelopes, std::size_t k,
                  const DistanceOptions& options)
      : references_(references),
        envelopes_(envelopes),
        k_(k),
        metric_(options.metric),
        query_(references.kind(), options.band, references.lengths()),
        group_(references.kind(), options.band, references.longest()) {}

  /// The `k` nearest among every `shares`-th reference from `share` on, in no order.
  std::vector<Neighbour>& find(Series query, std::size_t share, std::size_t shares,
                               TaskProgress& progress) {
    query_.assign(query);
    bound_references(share, shares, progress);
    nearest_.clear();
    limit_ = std::numeric_limits<double>::infinity();

    measure_most_promising(progress);
    drop_candidates_over_limit();
    GRIDSOLVE_KERNEL(bound_rows)
    (references_.kind(), query_.view(), references_.data(), envelopes_.data(), candidates_.data(),
     candidates_.size());
    drop_candidates_over_limit();
    for (const Candidate& candidate : candidates_) {
      if (candidate.bound <= limit_) consider(candidate, progress);
    }
    if (group_.size() > 0) measure_group(progress);
    return nearest_;
  }

 private:
  /// Low bounds go first, since they soon bring the limit down. To fill whole groups with at least
  /// `k`, the candidates are dealt into as many piles, and each pile gives its lowest.
  void measure_most_promising(TaskProgress& progress) {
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
  void drop_candidates_over_limit() {
    std::size_t kept = 0;
    for (const Candidate candidate : candidates_) {
      candidates_[kept] = candidate;
      kept += candidate.bound <= limit_ ? 1 : 0;
    }
    candidates_.resize(kept);
  }

  void bound_references(std::size_t share, std::size_t shares, TaskProgress& progress) {
    candidates_.resize((references_.size() - share + shares - 1) / shares);
    for (std::size_t at = 0; at < candidates_.size(); ++at) {
      candidates_[at].index =
          static_cast<std::int64_t>(references_.by_length()[share + at * shares]);
    }
    GRIDSOLVE_KERNEL(bound_columns)
    (references_.kind(), query_.view(), references_.data(), candidates_.data(), candidates_.size());
    progress.advance(static_cast<std::int64_t>(candidates_.size()) * references_.shortest());
  }

  void consider(const Candidate& candidate, TaskProgress& progress) {
    group_.add(references_[static_cast<std::size_t>(candidate.index)], candidate.index);
    if (group_.full()) measure_group(progress);
  }

  /// `nearest_` is a heap with the farthest in front.
  void measure_group(TaskProgress& progress) {
    const Group::Totals totals = group_.totals_within(limit_, query_.view(), progress);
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

  const HeldSeries& references_;
  const ReferenceEnvelopes& envelopes_;
  std::size_t k_;
  Metric metric_;
  Query query_;
  Group group_;
  std::vector<Candidate> candidates_;
  std::vector<Neighbour> nearest_;
  double limit_ = 0;
};

void check_neighbour_count(std::size_t k, std::size_t queries, std::size_t references,
                           std::size_t distances, std::size_t indices) {
  if (k == 0) throw Error("0 neighbours are asked for; ask for at least 1");
  if (k > references) {
    throw Error(fmt::format("{} neighbours are asked for, but the references hold only {} series",
                            k, references));
  }
  if (distances != queries * k || indices != queries * k) {
    throw Error(fmt::format("there is room for {} distances and {} indices, but each needs {} x {}",
                            distances, indices, queries, k));
  }
}

}  // namespace
}  // namespace series

void dtw_nearest(Collection queries, Collection references, std::size_t k,
                 std::span<double> distances, std::span<std::int64_t> indices,
                 const DistanceOptions& options, const Execution& asked) {
  using namespace series;
  const HeldSeries held_queries(queries, "the queries", options.metric);
  const HeldSeries held(references, "the references", options.metric);
  held_queries.require_same_features(held);
  check_neighbour_count(k, queries.size(), held.size(), distances.size(), indices.size());

  const auto write = [&](std::size_t query, std::vector<Neighbour>& nearest) {
    std::sort(nearest.begin(), nearest.end());
    for (std::size_t rank = 0; rank < k; ++rank) {
      const Neighbour& found = nearest[rank];
      if (std::isinf(found.total)) {
        refuse_overflow(held_queries.name_of(query),
                        held.name_of(static_cast<std::size_t>(found.index)));
      }
      distances[query * k + rank] = found.distance;
      indices[query * k + rank] = found.index;
    }
  };

  const double query_work =
      sweep_work(held.kind(), options.band, held_queries.longest(), held.longest()) *
      std::ceil(static_cast<double>(held.size()) / Group::capacity());
  const Execution execution =
      execution_for(query_work * static_cast<double>(queries.size()), asked);
  const ReferenceEnvelopes envelopes(held, options.band, held_queries.lengths());
  const std::size_t workers = worker_count(execution.threads);
  // With fewer queries than threads, each thread takes a share of a query's references.
  const std::size_t shares = std::clamp<std::size_t>(workers / queries.size(), 1, held.size());
  const std::size_t tasks = queries.size() * shares;
  std::vector<std::vector<Neighbour>> of_shares(shares > 1 ? tasks : 0);
  std::vector<std::optional<NeighbourFinder>> finders(workers);
  parallel_for(tasks, execution, [&](std::size_t task, unsigned worker) {
    if (!finders[worker]) finders[worker].emplace(held, envelopes, k, options);
    TaskProgress progress(execution, worker, task, tasks, query_work / static_cast<double>(shares));
    std::vector<Neighbour>& nearest =
        finders[worker]->find(held_queries[task / shares], task % shares, shares, progress);
    if (shares == 1) return write(task, nearest);
    of_shares[task] = nearest;
  });
  for (std::size_t task = 0; task < of_shares.size(); task += shares) {
    std::vector<Neighbour> nearest;
    for (std::size_t part = task; part < task + shares; ++part) {
      nearest.insert(nearest.end(), of_shares[part].begin(), of_shares[part].end());
    }
    write(task / shares, nearest);
  }
}

}  // namespace gridsolve
