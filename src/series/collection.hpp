#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "gridsolve/series.hpp"
#include "series/kernels/kernels.hpp"

namespace gridsolve::series {

/// Leaves out the trailing samples that are all NaN.
[[nodiscard]] GridView without_padding(GridView series);

/// Checked copies of series, as doubles and without their padding.
class HeldSeries {
 public:
  /// `name` is for errors: "the queries".
  HeldSeries(Collection collection, std::string_view name, Metric metric);
  /// A series outside a collection, where NaN is no padding. `name` is such as "the query".
  HeldSeries(const GridView& series, std::string_view name, Metric metric);
  HeldSeries(const HeldSeries&) = delete;
  HeldSeries& operator=(const HeldSeries&) = delete;

  [[nodiscard]] const SampleKind& kind() const { return kind_; }
  [[nodiscard]] std::size_t size() const { return series_.size(); }
  [[nodiscard]] const Series* data() const { return series_.data(); }
  [[nodiscard]] Series operator[](std::size_t index) const { return series_[index]; }

  /// The indices from the shortest series to the longest. Neighbours in it fill a group evenly.
  [[nodiscard]] const std::vector<std::size_t>& by_length() const { return by_length_; }
  [[nodiscard]] std::int64_t shortest() const { return series_[by_length_.front()].length; }
  [[nodiscard]] std::int64_t longest() const { return series_[by_length_.back()].length; }
  [[nodiscard]] Range lengths() const { return {shortest(), longest() + 1}; }
  [[nodiscard]] std::size_t value_count() const { return values_.size(); }

  /// "series 3 of the queries".
  [[nodiscard]] std::string name_of(std::size_t index) const;

  /// Throws `Error` unless `other` has the same number of features.
  void require_same_features(const HeldSeries& other) const;

 private:
  void hold(Collection collection, Metric metric);

  std::string name_;
  bool is_collection_;
  SampleKind kind_;
  std::vector<double> values_;
  std::vector<Series> series_;
  std::vector<std::size_t> by_length_;
};

[[noreturn]] void refuse_features(const std::string& name, std::size_t features,
                                  const std::string& other_name, std::size_t other_features);
[[noreturn]] void refuse_overflow(const std::string& first_name, const std::string& second_name);

}  // namespace gridsolve::series
