// The warping recurrence, with a pair of series in each lane. Lanes never meet, so each one does
// just the sums of the plain recurrence, and gives the same bits.

#include <array>

#include "series/kernels/vectors.hpp"

namespace gridsolve::series::GRIDSOLVE_TARGET {
namespace {

template <int height>
using Column = std::array<Doubles, height>;

/// The costs of `height` rows, a column at a time.
template <Metric metric, bool one_feature, int height>
class StripCosts {
 public:
  HWY_INLINE StripCosts(const Pairing& pairing, std::int64_t row)
      : features_(one_feature ? 1 : pairing.kind.features),
        size_(one_feature ? 1 : pairing.kind.size),
        down_(pairing.down.values + row * size_),
        across_(pairing.across.values) {
    UNROLLED for (int i = 0; i < height; ++i) first_features_[i] = splat(down_[i * size_]);
  }

  [[nodiscard]] HWY_INLINE Column<height> at(std::int64_t column) const {
    const double* const sample = across_ + column * size_ * lanes;
    Column<height> sums;
    const Doubles first = load(sample);
    UNROLLED for (int i = 0; i < height; ++i) sums[i] =
        feature_cost<metric>(first_features_[i], first, 0);
    for (std::int64_t feature = 1; feature < features_; ++feature) {
      const Doubles values = load(sample + feature * lanes);
      UNROLLED for (int i = 0; i < height; ++i) {
        sums[i] = sums[i] + feature_cost<metric>(values, splat(down_[i * size_ + feature]), i);
      }
    }
    UNROLLED for (int i = 0; i < height; ++i) {
      Doubles lengths = splat(1);
      if constexpr (metric == Metric::cosine) {
        lengths = splat(down_[i * size_ + features_]) * load(sample + features_ * lanes);
      }
      sums[i] = sample_cost<metric>(sums[i], lengths);
    }
    return sums;
  }

 private:
  std::int64_t features_;
  std::int64_t size_;
  const double* down_;
  const double* across_;
  Column<height> first_features_;
};

/// Tells which cells of a row can no longer end within the limit.
struct Cutoff {
  Doubles limit;
  const double* remainders;

  [[nodiscard]] HWY_INLINE bool is_dead(Doubles sums, std::int64_t column) const {
    return all_above(sums + load(remainders + column * lanes), limit);
  }
};

template <Metric metric, bool one_feature, int height, bool limited>
HWY_INLINE void sweep_strip(const Pairing& pairing, const Cutoff& cutoff, Front& front) {
  const std::int64_t row = front.row;
  const std::int64_t last_row = row + height - 1;
  const Range columns = Range{row + pairing.any_band.begin, last_row + pairing.any_band.end}.within(
      {front.alive.begin, pairing.across.length});
  const Range unfenced{last_row + pairing.every_band.begin, row + pairing.every_band.end};
  // From here on, a route reaches a column only from the left.
  const std::int64_t past_alive = front.alive.end + height;
  const StripCosts<metric, one_feature, height> strip_costs(pairing, row);
  const double* const fence = pairing.fence;
  double* const sums = front.sums;

  Doubles above_left = load(sums + (columns.begin - 1) * lanes);
  store(splat(infinity), sums + (columns.begin - 1) * lanes);
  Column<height> left;
  UNROLLED for (int i = 0; i < height; ++i) left[i] = splat(infinity);
  std::int64_t column = columns.begin;
  for (; column < columns.end; ++column) {
    if (limited && column >= past_alive) {
      Doubles least = left[0];
      UNROLLED for (int i = 1; i < height; ++i) least = lesser(least, left[i]);
      if (cutoff.is_dead(least, column - 1)) break;
    }
    Column<height> costs = strip_costs.at(column);
    if (HWY_UNLIKELY(!unfenced.contains(column))) {
      UNROLLED for (int i = 0; i < height; ++i) {
        costs[i] = costs[i] + load(fence + (column - row - i) * lanes);
      }
    }
    Doubles diagonal = above_left;
    Doubles up = above_left = load(sums + column * lanes);
    UNROLLED for (int i = 0; i < height; ++i) {
      // `up` is the last to be ready, so it is compared last.
      up = lesser(lesser(diagonal, left[i]), up) + costs[i];
      diagonal = left[i];
      left[i] = up;
    }
    store(up, sums + column * lanes);
  }
  for (std::int64_t stale = column; limited && stale < front.swept.end; ++stale) {
    store(splat(infinity), sums + stale * lanes);
  }
  front.row += height;
  front.alive = front.swept = {columns.begin, column};
}

HWY_INLINE void drop_dead_ends(const Cutoff& cutoff, Front& front) {
  const auto is_dead = [&](std::int64_t column) {
    return cutoff.is_dead(load(front.sums + column * lanes), column);
  };
  while (!front.alive.empty() && is_dead(front.alive.begin)) ++front.alive.begin;
  while (!front.alive.empty() && is_dead(front.alive.end - 1)) --front.alive.end;
}

template <Metric metric, bool one_feature, bool limited>
void sweep_strips(const Pairing pairing, const double* remainders, double limit,
                  std::int64_t end_row, Front& shared_front) {
  constexpr std::int64_t columns_per_check = 80;
  std::int64_t unchecked_columns = 0;
  Front front = shared_front;
  const Cutoff cutoff{splat(limit), remainders};
  while (front.row < end_row && !front.alive.empty()) {
    if (end_row - front.row >= strip_height) {
      sweep_strip<metric, one_feature, strip_height, limited>(pairing, cutoff, front);
    } else {
      sweep_strip<metric, one_feature, 1, limited>(pairing, cutoff, front);
    }
    // Looking for dead ends stalls the processor, so narrow strips do it only now and then.
    unchecked_columns += front.swept.size();
    if (!limited || unchecked_columns < columns_per_check) continue;
    unchecked_columns = 0;
    drop_dead_ends(cutoff, front);
  }
  shared_front = front;
}

template <bool limited>
auto sweep_for(const SampleKind& kind) {
  if (kind.metric == Metric::cosine) return sweep_strips<Metric::cosine, false, limited>;
  if (kind.metric == Metric::euclidean) return sweep_strips<Metric::euclidean, false, limited>;
  if (kind.metric == Metric::cityblock) {
    return kind.features == 1 ? sweep_strips<Metric::cityblock, true, limited>
                              : sweep_strips<Metric::cityblock, false, limited>;
  }
  return kind.features == 1 ? sweep_strips<Metric::sqeuclidean, true, limited>
                            : sweep_strips<Metric::sqeuclidean, false, limited>;
}

}  // namespace

int group_lanes() {
  return lanes;
}

void sweep_rows(const Pairing& pairing, const double* remainders, double limit,
                std::int64_t end_row, Front& front) {
  if (front.row == 0) {
    store(splat(0), front.sums - lanes);
    double* const end = front.sums + pairing.across.length * lanes;
    for (double* at = front.sums; at != end; at += lanes) store(splat(infinity), at);
  }
  const auto sweep =
      limit < infinity ? sweep_for<true>(pairing.kind) : sweep_for<false>(pairing.kind);
  sweep(pairing, remainders, limit, end_row, front);
}

}  // namespace gridsolve::series::GRIDSOLVE_TARGET
