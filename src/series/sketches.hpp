#pragma once

#include <cstdint>
#include <vector>

#include "route/kernels/aligned_values.hpp"
#include "series/band.hpp"
#include "series/collection.hpp"
#include "series/task_progress.hpp"

namespace gridsolve::series {

/// The references, rounded to 16-bit levels. Sweeping those takes about a quarter of the time, and
/// gives bounds that are close even for short or noisy series, where envelopes tell little.
class Sketches {
 public:
  /// One thread's room.
  struct Room {
    Room(const Sketches& sketches, std::int64_t longest_query);

    route::AlignedValues<std::int16_t> query;
    route::AlignedValues<std::uint16_t> sums;
  };

  /// The cells' metric must be `sqeuclidean`.
  Sketches(const HeldSeries& references, const OptionalBand& band);

  /// Sets the bounds of all references, which `candidates` lists by length.
  void bound(Series query, Candidate* candidates, Room& room, TaskProgress& progress) const;

 private:
  /// References that share a vector: where their levels start, and how long they are.
  struct Block {
    std::int64_t offset;
    Range lengths;
  };

  void choose_levels();
  [[nodiscard]] std::int16_t level_of(double value, std::int64_t feature) const;

  const HeldSeries& references_;
  OptionalBand band_;
  std::int64_t features_ = references_.kind().features;
  std::int64_t lanes_ = GRIDSOLVE_KERNEL(sketch_lanes)();
  std::vector<double> centres_;
  double value_per_level_ = 0;
  double levels_per_value_ = 0;
  std::vector<Block> blocks_;
  route::AlignedValues<std::int16_t> levels_;
};

}  // namespace gridsolve::series
