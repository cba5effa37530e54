#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "gridsolve/series.hpp"
#include "series/collection.hpp"
#include "series/envelope.hpp"
#include "series/group.hpp"
#include "series/sketches.hpp"

namespace gridsolve::series {

struct Neighbour {
  double distance;
  std::int64_t index;
  double total;

  friend bool operator<(const Neighbour& a, const Neighbour& b) {
    return a.distance != b.distance ? a.distance < b.distance : a.index < b.index;
  }
};

/// What all threads read of the references.
struct References {
  const HeldSeries& series;
  ReferenceEnvelopes envelopes;
  std::optional<Sketches> sketches = {};
};

/// One thread's room for finding neighbours. It bounds every reference, measures the most
/// promising, and then only those that their bounds do not rule out.
class NeighbourFinder {
 public:
  /// It looks among every `shares`-th reference. With sketches, that must be all of them.
  NeighbourFinder(const References& references, std::size_t shares, std::int64_t longest_query,
                  std::size_t k, const DistanceOptions& options);

  /// The `k` nearest from place `share` on, in no order.
  [[nodiscard]] std::vector<Neighbour>& find(Series query, std::size_t share,
                                             TaskProgress& progress);

 private:
  [[nodiscard]] bool prefers_sketches();
  void measure_most_promising(TaskProgress& progress);
  void drop_candidates_over_limit();
  void count_bounds(std::int64_t weight, TaskProgress& progress) const;
  void consider(const Candidate& candidate, TaskProgress& progress);
  void measure_group(TaskProgress& progress);

  const References& references_;
  const HeldSeries& series_ = references_.series;
  std::size_t shares_;
  std::size_t k_;
  Metric metric_;
  Query query_;
  Group group_;
  std::optional<Sketches::Room> sketch_room_;
  /// The work of the latest queries that were bounded by envelopes, and by sketches.
  std::array<std::int64_t, 2> recent_work_{};
  std::size_t queries_done_ = 0;
  bool uses_sketches_ = false;
  std::vector<Candidate> candidates_;
  /// A heap with the farthest in front.
  std::vector<Neighbour> nearest_;
  double limit_ = 0;
};

}  // namespace gridsolve::series
