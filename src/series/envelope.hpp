#pragma once

#include <vector>

#include "series/band.hpp"
#include "series/collection.hpp"
#include "series/kernels/kernels.hpp"

namespace gridsolve::series {

/// A series with its envelopes, which serve all the series that it is compared with.
class Query {
 public:
  /// The others have `lengths` samples.
  Query(const SampleKind& kind, const OptionalBand& band, Range lengths)
      : kind_(kind), band_(band), lengths_(lengths) {}

  /// `series` must outlive its use here.
  void assign(Series series);
  void assign_without_envelopes(Series series) { view_ = {series, {}, {}}; }

  [[nodiscard]] const QueryView& view() const { return view_; }

  /// A little more than `total`. A bound above it shows, in spite of all rounding, that a distance
  /// is greater than that of `total`.
  [[nodiscard]] double limit_for(double total) const;

 private:
  void pin_corner(std::int64_t row, std::int64_t column);

  SampleKind kind_;
  OptionalBand band_;
  Range lengths_;
  std::vector<double> outer_storage_;
  std::vector<double> inner_storage_;
  QueryView view_;
};

/// The envelope of each reference, for queries that have `lengths` samples.
class ReferenceEnvelopes {
 public:
  ReferenceEnvelopes(const HeldSeries& references, const OptionalBand& band, Range lengths);
  ReferenceEnvelopes(const ReferenceEnvelopes&) = delete;
  ReferenceEnvelopes& operator=(const ReferenceEnvelopes&) = delete;

  [[nodiscard]] const Envelope* data() const { return envelopes_.data(); }

 private:
  std::vector<double> storage_;
  std::vector<Envelope> envelopes_;
};

}  // namespace gridsolve::series
