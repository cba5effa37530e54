#include "series/collection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "core/counted.hpp"
#include "core/elements.hpp"
#include "core/rounding.hpp"
#include "route/costs/series_pair.hpp"
#include "route/model/metrics.hpp"

namespace gridsolve::series {
namespace {

/// Two such series might differ, and yet be at distance 0.
template <class Integer>
bool would_round(const GridView& series) {
  for (std::size_t sample = 0; sample < series.rows; ++sample) {
    for (std::size_t feature = 0; feature < series.columns; ++feature) {
      if (doubles_round(element_at<Integer>(series, sample, feature))) return true;
    }
  }
  return false;
}

SampleKind sample_kind(Metric metric, std::size_t features) {
  const auto count = static_cast<std::int64_t>(features);
  return {route::cell_metric(metric, features), count,
          metric == Metric::cosine ? count + 1 : count};
}

}  // namespace

GridView without_padding(GridView series) {
  return visit_element_type(series.type, [&](auto zero) {
    for (; series.rows > 0 && series.columns > 0; --series.rows) {
      for (std::size_t feature = 0; feature < series.columns; ++feature) {
        if (!std::isnan(element_at<decltype(zero)>(series, series.rows - 1, feature)))
          return series;
      }
    }
    return series;
  });
}

HeldSeries::HeldSeries(Collection collection, std::string_view name, Metric metric)
    : name_(name), is_collection_(true) {
  if (collection.empty()) throw Error(fmt::format("there is no series in {}", name));
  hold(collection, metric);
}

HeldSeries::HeldSeries(const GridView& series, std::string_view name, Metric metric)
    : name_(name), is_collection_(false) {
  hold({&series, 1}, metric);
}

void HeldSeries::hold(Collection collection, Metric metric) {
  const std::size_t features = collection[0].columns;
  kind_ = sample_kind(metric, features);
  const auto size = static_cast<std::size_t>(kind_.size);
  std::size_t samples = 0;
  series_.reserve(collection.size());
  for (GridView series : collection) {
    const std::size_t index = series_.size();
    if (series.columns != features) {
      refuse_features(name_of(index), series.columns, "series 0", features);
    }
    if (is_collection_) series = without_padding(series);
    const std::size_t length = series.rows;
    // Putting the name together would take longer than copying a short series.
    const bool is_ordinary =
        length > 0 && length <= max_route_side / std::max<std::size_t>(features, 1) && features > 0;
    if (!is_ordinary) route::check_series_size(series, name_of(index));
    series_.push_back({nullptr, static_cast<std::int64_t>(length)});
    samples += length;
  }
  values_.resize(samples * size + max_lanes);
  double* next = values_.data();
  for (std::size_t index = 0; index < series_.size(); ++index) {
    GridView series = collection[index];
    series.rows = static_cast<std::size_t>(series_[index].length);
    double* const lengths = size > features ? next + features : nullptr;
    if (!route::copy_series(series, {next, size, 1, lengths, size})) {
      route::check_samples(series, metric, name_of(index));
    }
    if (is_collection_ &&
        ((series.type == ElementType::int64 && would_round<std::int64_t>(series)) ||
         (series.type == ElementType::uint64 && would_round<std::uint64_t>(series)))) {
      throw Error(name_of(index) + " holds integers that doubles would round; subtract an offset");
    }
    series_[index].values = next;
    next += series.rows * size;
  }
  by_length_.resize(series_.size());
  std::iota(by_length_.begin(), by_length_.end(), std::size_t{0});
  std::stable_sort(by_length_.begin(), by_length_.end(), [this](std::size_t a, std::size_t b) {
    return series_[a].length < series_[b].length;
  });
}

std::string HeldSeries::name_of(std::size_t index) const {
  return is_collection_ ? fmt::format("series {} of {}", index, name_) : name_;
}

void HeldSeries::require_same_features(const HeldSeries& other) const {
  if (kind_.features == other.kind_.features) return;
  refuse_features(other.name_of(0), other.kind_.features, name_of(0), kind_.features);
}

void refuse_features(const std::string& name, std::size_t features, const std::string& other_name,
                     std::size_t other_features) {
  throw Error(fmt::format(
      "{} has {}, but {} has {}; all need a sample per row and the same features as columns", name,
      counted(features, "feature"), other_name, other_features));
}

void refuse_overflow(const std::string& first_name, const std::string& second_name) {
  throw Error(fmt::format("the distance from {} to {} is too large for a double; scale them down",
                          first_name, second_name));
}

}  // namespace gridsolve::series
