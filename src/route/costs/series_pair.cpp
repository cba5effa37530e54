#include "route/costs/series_pair.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/elements.hpp"
#include "route/model/metrics.hpp"

namespace gridsolve::route {
namespace {

// Keeps the copy of each series to about 16 GB.
constexpr std::uint64_t max_series_values = 2'000'000'000;
// Keeps the second, skewed copy of both to about 32 MiB.
constexpr std::int64_t max_skewed_values = 1 << 22;

/// Room for `count` values. Runs an odd number of cache lines apart do not compete for the same
/// places in the cache.
std::int64_t odd_lines(std::int64_t count) {
  return (divide_up(count, padding) | 1) * padding;
}

bool suits_skewing(const Problem& problem, const PairedSeries& series) {
  // Beside a root or a quotient for each cell, the transposing that this saves is negligible.
  const bool plain_sum = series.metric == Metric::sqeuclidean || series.metric == Metric::cityblock;
  return plain_sum && problem.skewed && problem.comes_from(Origin::diagonal) && !problem.weighted &&
         std::min(problem.rows, problem.columns) > strip_rows &&
         (problem.rows + problem.columns) * series.features <= max_skewed_values;
}

}  // namespace

void check_series_size(const GridView& series, std::string_view name) {
  if (series.rows == 0 || series.columns == 0) {
    throw Error(fmt::format("{} is empty; it needs at least one sample", name));
  }
  if (series.rows > max_route_side || series.columns > max_series_values / series.rows) {
    throw Error(
        fmt::format("{} has {} samples of {} features, but at most {} samples and {} values are "
                    "allowed; split it up",
                    name, series.rows, series.columns, max_route_side, max_series_values));
  }
}

bool copy_series(const GridView& series, const SeriesLayout& layout) {
  bool sound = true;
  for (std::size_t sample = 0; sample < series.rows; ++sample) {
    double squares = 0;
    for (std::size_t feature = 0; feature < series.columns; ++feature) {
      const double value = element_as_double(series, sample, feature);
      layout.values[sample * layout.sample_stride + feature * layout.feature_stride] = value;
      sound &= std::isfinite(value);
      squares += value * value;
    }
    if (layout.lengths == nullptr) continue;
    layout.lengths[sample * layout.length_stride] = std::sqrt(squares);
    sound &= std::isnormal(squares);
  }
  return sound;
}

void check_samples(const GridView& series, Metric metric, std::string_view name) {
  for (std::size_t sample = 0; sample < series.rows; ++sample) {
    double squares = 0;
    for (std::size_t feature = 0; feature < series.columns; ++feature) {
      const double value = element_as_double(series, sample, feature);
      squares += value * value;
      if (std::isfinite(value)) continue;
      throw Error(
          fmt::format("sample {}, feature {} of {} is {}; give it a number or remove the sample",
                      sample, feature, name, std::isnan(value) ? "NaN" : "infinite"));
    }
    if (metric != Metric::cosine || std::isnormal(squares)) continue;
    throw Error(fmt::format("sample {} of {} is {}, so it has no cosine; {} or use another metric",
                            sample, name, squares < 1 ? "zero or nearly zero" : "too large",
                            squares < 1 ? "remove it" : "scale it down"));
  }
}

SeriesPair::SeriesPair(const GridView& down, const GridView& across, Metric metric) {
  check_series_size(down, "the first series");
  check_series_size(across, "the second series");
  if (down.columns != across.columns) {
    throw Error(fmt::format(
        "the series differ in features: the first has {} and the second {}; both need a sample "
        "per row and the same features as columns",
        down.columns, across.columns));
  }
  const std::size_t features = down.columns;
  const bool cosine = metric == Metric::cosine;
  const std::size_t across_stride = odd_lines(static_cast<std::int64_t>(across.rows));
  // Reading past a feature's samples meets the next feature's, so one padding serves all.
  const std::size_t lengths = cosine ? down.rows + across.rows : 0;
  storage_ = {(across_stride + down.rows) * features + lengths + padding, 0};
  double* const across_values = storage_.data();
  double* const down_values = across_values + across_stride * features;
  double* const down_lengths = cosine ? down_values + down.rows * features : nullptr;
  double* const across_lengths = cosine ? down_lengths + down.rows : nullptr;
  sound_ = copy_series(down, {down_values, features, 1, down_lengths});
  sound_ &= copy_series(across, {across_values, 1, across_stride, across_lengths});
  view_ = {cell_metric(metric, features),
           static_cast<std::ptrdiff_t>(features),
           down_values,
           across_values,
           static_cast<std::ptrdiff_t>(across_stride),
           down_lengths,
           across_lengths,
           {}};
}

double SeriesPair::cost(std::size_t row, std::size_t column) const {
  std::array<double, 2 * padding + 1> room;
  const RowPart<double> cell{static_cast<std::ptrdiff_t>(row), static_cast<std::ptrdiff_t>(column),
                             1, &room[padding]};
  GRIDSOLVE_KERNEL(pair_costs)(view_, {&cell, 1});
  return room[padding];
}

void SeriesPair::add_skewed_copy(const Problem& problem) {
  if (!suits_skewing(problem, view_)) return;
  const std::int64_t features = view_.features;
  const std::int64_t piles = GRIDSOLVE_KERNEL(skewed_vectors)();
  const std::int64_t pile_stride =
      odd_lines(divide_up(problem.columns + 2 * std::int64_t{SkewedSeries::margin}, piles));
  const std::int64_t rows = round_down(problem.rows - 1, strip_rows);
  skewed_storage_ = {static_cast<std::size_t>((rows + piles * pile_stride) * features), 0};
  double* const down = skewed_storage_.data();
  double* const across = down + rows * features;

  const BitLayout layout = bit_layout_of(problem);
  for (std::int64_t row = 0; row < rows; ++row) {
    const double* const sample = view_.down + (row + 1) * features;
    double* const lane =
        down + round_down(row, strip_rows) * features + layout.of_row[row % strip_rows];
    for (std::int64_t feature = 0; feature < features; ++feature) {
      lane[feature * strip_rows] = sample[feature];
    }
  }
  for (std::int64_t pile = 0; pile < piles * features; ++pile) {
    const double* const values = view_.across + pile / piles * view_.across_stride;
    double* place = across + pile * pile_stride + SkewedSeries::margin / piles;
    for (std::int64_t column = pile % piles; column < problem.columns; column += piles) {
      *place++ = values[column];
    }
  }
  view_.skewed = {down, across, static_cast<std::ptrdiff_t>(pile_stride)};
}

}  // namespace gridsolve::route
