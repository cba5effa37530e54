#include "series/sketches.hpp"

#include <algorithm>
#include <span>

namespace gridsolve::series {
namespace {

/// The difference of two levels still fits 16 bits.
constexpr double highest_level = 16383;

}  // namespace

Sketches::Room::Room(const Sketches& sketches, std::int64_t longest_query)
    : query(static_cast<std::size_t>(longest_query * sketches.features_ * sketches.lanes_), 0),
      sums(static_cast<std::size_t>((sketches.references_.longest() + 1) * sketches.lanes_), 0) {}

Sketches::Sketches(const HeldSeries& references, const OptionalBand& band)
    : references_(references), band_(band) {
  choose_levels();
  const auto lanes = static_cast<std::size_t>(lanes_);
  const auto at_place = [&](std::size_t place) {
    return references[references.by_length()[place]];
  };
  std::int64_t size = 0;
  for (std::size_t first = 0; first < references.size(); first += lanes) {
    const std::int64_t longest = at_place(std::min(first + lanes, references.size()) - 1).length;
    blocks_.push_back({size, {at_place(first).length, longest + 1}});
    size += longest * features_ * lanes_;
  }
  levels_ = {static_cast<std::size_t>(size), 0};
  for (std::size_t place = 0; place < references.size(); ++place) {
    const Series series = at_place(place);
    std::int16_t* const lane = levels_.data() + blocks_[place / lanes].offset + place % lanes;
    for (std::int64_t first = 0; first < series.length * features_; first += features_) {
      for (std::int64_t feature = 0; feature < features_; ++feature) {
        lane[(first + feature) * lanes_] = level_of(series.values[first + feature], feature);
      }
    }
  }
}

void Sketches::choose_levels() {
  double reach = 0;
  for (std::int64_t feature = 0; feature < features_; ++feature) {
    double low = references_[0].values[feature];
    double high = low;
    for (const Series series : std::span(references_.data(), references_.size())) {
      for (std::int64_t at = feature; at < series.length * features_; at += features_) {
        low = std::min(low, series.values[at]);
        high = std::max(high, series.values[at]);
      }
    }
    centres_.push_back(low / 2 + high / 2);
    reach = std::max(reach, high / 2 - low / 2);
  }
  // Outside this, a level's square would leave the range of doubles. All bounds are then 0.
  if (reach < 1e-100 || reach > 1e100) return;
  value_per_level_ = reach / highest_level;
  levels_per_value_ = highest_level / reach;
}

/// Holding a query to the references' range only brings it closer to them.
std::int16_t Sketches::level_of(double value, std::int64_t feature) const {
  const double level = (value - centres_[static_cast<std::size_t>(feature)]) * levels_per_value_;
  return static_cast<std::int16_t>(std::min(std::max(-highest_level, level), highest_level));
}

void Sketches::bound(Series query, Candidate* candidates, Room& room,
                     TaskProgress& progress) const {
  std::int16_t* next = room.query.data();
  for (std::int64_t first = 0; first < query.length * features_; first += features_) {
    for (std::int64_t feature = 0; feature < features_; ++feature) {
      next = std::fill_n(next, lanes_, level_of(query.values[first + feature], feature));
    }
  }
  // A sum counts squared levels in units of 65536. Rounding adds less than 2 to each difference,
  // and (d - 2)² is at least d² (1 - 1/256) - 1024. Another 256th covers the rounding of doubles.
  const double squared_level = value_per_level_ * value_per_level_;
  const double unit = 65536 * squared_level * (1 - 2.0 / 256);
  const double allowance = 1024 * squared_level *
                           static_cast<double>((query.length + references_.longest()) * features_);

  std::uint16_t* const sums = room.sums.data() + lanes_;
  const Candidate* const end = candidates + references_.size();
  for (const Block& block : blocks_) {
    const std::int64_t columns = block.lengths.end - 1;
    const Range band = widest_band(band_, query.length, block.lengths);
    GRIDSOLVE_KERNEL(sweep_sketches)
    ({features_, room.query.data(), query.length, levels_.data() + block.offset, columns, band},
     sums);
    for (std::int64_t lane = 0; lane < lanes_ && candidates != end; ++lane, ++candidates) {
      const std::int64_t last = references_[static_cast<std::size_t>(candidates->index)].length - 1;
      candidates->bound = sums[last * lanes_ + lane] * unit - allowance;
    }
    progress.advance(query.length * std::min(columns, band.size()) * features_);
  }
}

}  // namespace gridsolve::series
