#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "route/kernels/aligned_values.hpp"
#include "series/band.hpp"
#include "series/kernels/kernels.hpp"
#include "series/task_progress.hpp"

namespace gridsolve::series {

/// A series for each lane of a vector, and the room to measure another series against them all.
class Group {
 public:
  using Totals = std::array<double, max_lanes>;

  /// Members have at most `longest` samples.
  Group(const SampleKind& kind, const OptionalBand& band, std::int64_t longest);

  [[nodiscard]] static int capacity() { return GRIDSOLVE_KERNEL(group_lanes)(); }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool full() const { return size_ == lanes_; }
  /// The index that a member was added with.
  [[nodiscard]] std::int64_t index(int lane) const { return indices_[lane]; }

  void clear() { size_ = 0; }
  void add(Series series, std::int64_t index);
  /// See `standardize_group`. The members must be equally long.
  void standardize();
  /// Writes a member's values, sample after sample.
  void copy_member(int lane, double* out) const;

  /// Each member's total against `series`.
  [[nodiscard]] Totals totals(Series series, TaskProgress& progress);
  /// The same, but a total above `limit` may come out higher than it is.
  [[nodiscard]] Totals totals_within(double limit, const QueryView& query, TaskProgress& progress);

 private:
  void fill_spare_lanes();
  void pair_with(Series series);
  void build_fence();
  [[nodiscard]] std::int64_t row_work() const;
  [[nodiscard]] Totals sweep(double limit, TaskProgress& progress);

  OptionalBand band_;
  int lanes_ = capacity();
  int size_ = 0;
  bool has_spare_lanes_ = false;
  std::array<std::int64_t, max_lanes> indices_{};
  std::array<double, max_lanes> lengths_{};
  /// Whether the band in `pairing_` was worked out for these lengths.
  bool band_is_current_ = false;
  Pairing pairing_;
  route::AlignedValues<double> values_;
  route::AlignedValues<double> sums_;
  std::vector<double> fence_;
  route::AlignedValues<double> remainders_;
};

/// The work of one sweep, as `TaskProgress` counts it.
[[nodiscard]] double sweep_work(const SampleKind& kind, const OptionalBand& band, std::int64_t rows,
                                std::int64_t columns);

}  // namespace gridsolve::series
