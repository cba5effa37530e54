// Lower bounds on a total, from envelopes. ../README.md shows why they hold.

#include <array>

#include "series/kernels/vectors.hpp"

namespace gridsolve::series::GRIDSOLVE_TARGET {
namespace {

HWY_INLINE double sum_of_lanes(Doubles values) {
  std::array<double, lanes> parts;
  store(values, parts.data());
  UNROLLED for (int half = lanes / 2; half > 0; half /= 2) {
    UNROLLED for (int i = 0; i < half; ++i) parts[i] += parts[i + half];
  }
  return parts[0];
}

/// The sum of `count` values, which `values_at` gives a vector at a time.
template <class ValuesAt>
HWY_INLINE double sum_along(std::int64_t count, const ValuesAt& values_at) {
  Doubles even = splat(0);
  Doubles odd = splat(0);
  std::int64_t at = 0;
  for (; at + 2 * std::int64_t{lanes} <= count; at += 2 * std::int64_t{lanes}) {
    even = even + values_at(at);
    odd = odd + values_at(at + lanes);
  }
  for (; at < count; at += lanes) {
    const Doubles left = splat(static_cast<double>(count - at));
    even = even + where_less(lane_numbers(), left, values_at(at), splat(0));
  }
  return sum_of_lanes(even + odd);
}

template <Metric metric>
void set_column_bounds(const QueryView query, std::int64_t features, const Series* series,
                       Candidate* candidates, std::size_t count) {
  for (std::size_t place = 0; place < count; ++place) {
    const Series own = series[candidates[place].index];
    candidates[place].bound = sum_along(own.length * features, [&](std::int64_t at) {
      return cost_outside<metric>(load(own.values + at), load(query.outer.low + at),
                                  load(query.outer.high + at));
    });
  }
}

template <Metric metric>
void add_row_bounds(const QueryView query, std::int64_t features, const Series* series,
                    const Envelope* envelopes, Candidate* candidates, std::size_t count) {
  for (std::size_t place = 0; place < count; ++place) {
    const Envelope own = envelopes[candidates[place].index];
    const std::int64_t length = series[candidates[place].index].length;
    const std::int64_t rows = length < query.series.length ? length : query.series.length;
    candidates[place].bound += sum_along(rows * features, [&](std::int64_t at) {
      return cost_outside<metric>(load(query.series.values + at),
                                  lesser(load(own.low + at), load(query.inner.low + at)),
                                  greater(load(own.high + at), load(query.inner.high + at)));
    });
  }
}

template <Metric metric>
void sum_remainders(const Pairing pairing, const Envelope outer, double* remainders) {
  const std::int64_t features = pairing.kind.features;
  const Doubles lengths = load(pairing.lengths);
  const auto cost_at = [&](std::int64_t at) {
    return cost_outside<metric>(load(pairing.across.values + at * lanes), splat(outer.low[at]),
                                splat(outer.high[at]));
  };
  Doubles total = splat(0);
  Doubles number = splat(static_cast<double>(pairing.across.length));
  for (std::int64_t column = pairing.across.length - 1; column >= 0; --column) {
    store(total, remainders + column * lanes);
    Doubles sum = cost_at(column * features);
    for (std::int64_t feature = 1; feature < features; ++feature) {
      sum = sum + cost_at(column * features + feature);
    }
    number = number - splat(1);
    total = total + where_less(number, lengths, sample_cost<metric>(sum, splat(1)), splat(0));
  }
}

}  // namespace

void spread_envelope(const Envelope& envelope, std::int64_t samples, std::int64_t size,
                     std::int64_t behind, std::int64_t ahead) {
  double* const low = envelope.low;
  double* const high = envelope.high;
  const std::int64_t end = (behind + samples) * size;
  const auto blank = [&](std::int64_t from, std::int64_t to) {
    for (std::int64_t at = from; at < to; ++at) {
      low[at] = infinity;
      high[at] = -infinity;
    }
  };
  blank(0, behind * size);
  blank(end, end + 2 * lanes);
  // Each pass joins two stretches, so the stretch that a value covers doubles.
  const std::int64_t width = behind + 1 + ahead;
  for (std::int64_t covered = 1; covered < width; covered *= 2) {
    const std::int64_t step = (2 * covered > width ? width - covered : covered) * size;
    for (std::int64_t at = 0; at + step < end; at += lanes) {
      store(lesser(load(low + at), load(low + at + step)), low + at);
      store(greater(load(high + at), load(high + at + step)), high + at);
    }
  }
}

void bound_columns(const SampleKind& kind, const QueryView& query, const Series* series,
                   Candidate* candidates, std::size_t count) {
  const auto set = kind.metric == Metric::cityblock ? set_column_bounds<Metric::cityblock>
                                                    : set_column_bounds<Metric::sqeuclidean>;
  // No envelope bounds a cosine, so it sums no features.
  set(query, kind.metric == Metric::cosine ? 0 : kind.features, series, candidates, count);
  for (std::size_t place = 0; kind.metric == Metric::euclidean && place < count; ++place) {
    // The root of a sum is at most the sum of the roots, but that sum may not have overflowed.
    double& bound = candidates[place].bound;
    bound = bound < infinity ? __builtin_sqrt(bound) : 0;
  }
}

void bound_rows(const SampleKind& kind, const QueryView& query, const Series* series,
                const Envelope* envelopes, Candidate* candidates, std::size_t count) {
  // The two parts add up only where a cost is a plain sum over the features.
  if (kind.metric != Metric::cityblock && kind.metric != Metric::sqeuclidean) return;
  const auto add = kind.metric == Metric::cityblock ? add_row_bounds<Metric::cityblock>
                                                    : add_row_bounds<Metric::sqeuclidean>;
  add(query, kind.features, series, envelopes, candidates, count);
}

void bound_remainders(const Pairing& pairing, const Envelope& outer, double* remainders) {
  const Metric metric = pairing.kind.metric;
  if (metric == Metric::euclidean) sum_remainders<Metric::euclidean>(pairing, outer, remainders);
  if (metric == Metric::cityblock) sum_remainders<Metric::cityblock>(pairing, outer, remainders);
  if (metric == Metric::sqeuclidean)
    sum_remainders<Metric::sqeuclidean>(pairing, outer, remainders);
}

}  // namespace gridsolve::series::GRIDSOLVE_TARGET
