#pragma once

#include "route/kernels/kernels.hpp"

namespace gridsolve::route {

/// Checked copies of two series, as doubles.
class SeriesPair {
 public:
  /// Throws `Error` unless both have samples, not too many, and the same number of features.
  static void check_shapes(const GridView& down, const GridView& across);

  /// Throws `Error` for the first sample that has no distance to others.
  SeriesPair(const Problem& problem, const GridView& down, const GridView& across, Metric metric);
  SeriesPair(const SeriesPair&) = delete;
  SeriesPair& operator=(const SeriesPair&) = delete;

  [[nodiscard]] const PairedSeries& view() const { return view_; }

 private:
  void add_skewed_copy(const Problem& problem);

  AlignedValues<double> storage_;
  AlignedValues<double> skewed_storage_;
  PairedSeries view_;
};

}  // namespace gridsolve::route
