#pragma once

#include <string_view>

#include "route/kernels/kernels.hpp"

namespace gridsolve::route {

/// Where the copy of a series goes. Strides count values.
struct SeriesLayout {
  double* values;
  std::size_t sample_stride;
  std::size_t feature_stride;
  /// Null, or room for each sample's length, which `cosine` needs.
  double* lengths;
  std::size_t length_stride = 1;
};

/// Throws `Error` for a series that is empty or too large. `name` is like "the first series".
void check_series_size(const GridView& series, std::string_view name);

/// Copies a series as doubles. Returns false if some sample has no distance to others.
[[nodiscard]] bool copy_series(const GridView& series, const SeriesLayout& layout);

/// Throws `Error` for the first such sample, if any.
void check_samples(const GridView& series, Metric metric, std::string_view name);

/// Copies of two series, laid out for the kernels. `down` gives the rows and `across` the columns.
class SeriesPair {
 public:
  /// Throws `Error` unless both have samples, not too many, and the same number of features.
  SeriesPair(const GridView& down, const GridView& across, Metric metric);

  /// False if `check_samples` would throw. Some costs then mean nothing.
  [[nodiscard]] bool sound() const { return sound_; }
  [[nodiscard]] const PairedSeries& view() const { return view_; }

  /// The cost of one cell, for drawing it.
  [[nodiscard]] double cost(std::size_t row, std::size_t column) const;

  /// Adds a second copy in the order of the skewed kernel's lanes, if `problem` gains by it.
  void add_skewed_copy(const Problem& problem);

 private:
  AlignedValues<double> storage_;
  AlignedValues<double> skewed_storage_;
  PairedSeries view_;
  bool sound_;
};

}  // namespace gridsolve::route
