#include "series/envelope.hpp"

#include <algorithm>
#include <limits>

namespace gridsolve::series {
namespace {

using Limits = std::numeric_limits<double>;

/// How far from place i the samples lie that place i can meet.
struct Reach {
  std::int64_t behind;
  std::int64_t ahead;
};

/// The reach, within a series of `length` samples, of others that have `lengths` samples.
Reach reach_within(std::int64_t length, Range lengths, const OptionalBand& band) {
  const Range widest = widest_band(band, length, lengths);
  return {std::min(widest.end, lengths.end - 1) - 1, std::min(-widest.begin, length - 1)};
}

/// The least of `lows` and the greatest of `highs` within `reach`, at `samples + behind` places.
Envelope spread(const double* lows, const double* highs, std::int64_t samples, std::int64_t size,
                Reach reach, std::vector<double>& storage) {
  const std::int64_t room = (reach.behind + samples) * size + 2 * std::int64_t{max_lanes};
  storage.resize(static_cast<std::size_t>(2 * room));
  const Envelope envelope{storage.data(), storage.data() + room};
  std::copy_n(lows, samples * size, envelope.low + reach.behind * size);
  std::copy_n(highs, samples * size, envelope.high + reach.behind * size);
  GRIDSOLVE_KERNEL(spread_envelope)(envelope, samples, size, reach.behind, reach.ahead);
  return envelope;
}

}  // namespace

void Query::assign(Series series) {
  const std::int64_t longest = lengths_.end - 1;
  const Reach reach = reach_within(series.length, lengths_, band_);
  view_.series = series;
  view_.outer =
      spread(series.values, series.values, series.length, kind_.size, reach, outer_storage_);
  view_.inner = spread(view_.outer.high, view_.outer.low, longest, kind_.size,
                       {reach.ahead, reach.behind}, inner_storage_);
  pin_corner(0, 0);
  if (lengths_.size() == 1) pin_corner(series.length - 1, longest - 1);
}

/// Every route takes this cell. So its column is charged the cell's whole cost, and its row
/// nothing.
void Query::pin_corner(std::int64_t row, std::int64_t column) {
  for (std::int64_t feature = 0; feature < kind_.size; ++feature) {
    const std::int64_t in_row = row * kind_.size + feature;
    const std::int64_t in_column = column * kind_.size + feature;
    view_.outer.low[in_column] = view_.outer.high[in_column] = view_.series.values[in_row];
    view_.inner.low[in_row] = -Limits::infinity();
    view_.inner.high[in_row] = Limits::infinity();
  }
}

double Query::limit_for(double total) const {
  // A bound adds the same terms as a total, or smaller ones, but in another order. Each addition
  // may be off by a rounding, and each square by a subnormal number.
  const auto additions = static_cast<double>((view_.series.length + lengths_.end) * kind_.features);
  return total * (1 + 4 * (additions + 4) * Limits::epsilon()) + Limits::min();
}

ReferenceEnvelopes::ReferenceEnvelopes(const HeldSeries& references, const OptionalBand& band,
                                       Range lengths) {
  const std::int64_t size = references.kind().size;
  storage_.resize(2 * references.value_count() + max_lanes);
  double* next = storage_.data();
  std::vector<double> scratch;
  for (std::size_t index = 0; index < references.size(); ++index) {
    const Series series = references[index];
    const Envelope envelope = spread(series.values, series.values, series.length, size,
                                     reach_within(series.length, lengths, band), scratch);
    const std::int64_t count = series.length * size;
    envelopes_.push_back({next, next + count});
    next = std::copy_n(envelope.high, count, std::copy_n(envelope.low, count, next));
  }
}

}  // namespace gridsolve::series
