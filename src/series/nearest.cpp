// Nearest neighbours: the checks, and the queries' way over the threads.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "gridsolve/series.hpp"
#include "series/neighbour_finder.hpp"

namespace gridsolve {
namespace series {
namespace {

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
  const std::size_t workers = worker_count(execution.threads);
  // With fewer queries than threads, each thread takes a share of a query's references.
  const std::size_t shares = std::clamp<std::size_t>(workers / queries.size(), 1, held.size());
  const std::size_t tasks = queries.size() * shares;
  References prepared{held, {held, options.band, held_queries.lengths()}};
  // Sketches repay their making only over several queries, and their sums overflow for long series.
  constexpr std::size_t least_queries_for_sketches = 8;
  constexpr std::int64_t longest_for_sketches = 2048;
  if (held.kind().metric == Metric::sqeuclidean && shares == 1 &&
      queries.size() >= least_queries_for_sketches &&
      std::max(held.longest(), held_queries.longest()) <= longest_for_sketches) {
    prepared.sketches.emplace(held, options.band);
  }
  std::vector<std::vector<Neighbour>> of_shares(shares > 1 ? tasks : 0);
  std::vector<std::optional<NeighbourFinder>> finders(workers);
  parallel_for(tasks, execution, [&](std::size_t task, unsigned worker) {
    if (!finders[worker])
      finders[worker].emplace(prepared, shares, held_queries.longest(), k, options);
    TaskProgress progress(execution, worker, task, tasks, query_work / static_cast<double>(shares));
    std::vector<Neighbour>& nearest =
        finders[worker]->find(held_queries[task / shares], task % shares, progress);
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
