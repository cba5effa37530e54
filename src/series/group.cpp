#include "series/group.hpp"

#include <algorithm>
#include <limits>

namespace gridsolve::series {
namespace {

constexpr double no_limit = std::numeric_limits<double>::infinity();

route::AlignedValues<double> room_for(std::int64_t values, double filling) {
  return {static_cast<std::size_t>(values), filling};
}

}  // namespace

Group::Group(const SampleKind& kind, const OptionalBand& band, std::int64_t longest)
    : band_(band),
      // Lanes sweep on past their own ends, so even unused samples need a cosine.
      values_(room_for(longest * kind.size * lanes_, 1)),
      sums_(room_for((longest + 1) * lanes_, 0)),
      remainders_(room_for(longest * lanes_, 0)) {
  pairing_.kind = kind;
  pairing_.across.values = values_.data();
}

void Group::add(Series series, std::int64_t index) {
  double* const lane = values_.data() + size_;
  const std::int64_t count = series.length * pairing_.kind.size;
  const std::int64_t stride = lanes_;
#pragma GCC unroll 4
  for (std::int64_t at = 0; at < count; ++at) lane[at * stride] = series.values[at];
  const auto length = static_cast<double>(series.length);
  if (lengths_[size_] != length) band_is_current_ = false;
  lengths_[size_] = length;
  indices_[size_++] = index;
  has_spare_lanes_ = !full();
}

/// Copies of the first member give up when it does, and widen no band.
void Group::fill_spare_lanes() {
  if (!has_spare_lanes_) return;
  has_spare_lanes_ = false;
  double* const values = values_.data();
  const std::int64_t end = static_cast<std::int64_t>(lengths_[0]) * pairing_.kind.size * lanes_;
  for (int lane = size_; lane < lanes_; ++lane) {
    for (std::int64_t at = 0; at < end; at += lanes_) values[at + lane] = values[at];
    if (lengths_[lane] != lengths_[0]) band_is_current_ = false;
    lengths_[lane] = lengths_[0];
  }
}

void Group::standardize() {
  fill_spare_lanes();
  GRIDSOLVE_KERNEL(standardize_group)
  (values_.data(), static_cast<std::int64_t>(lengths_[0]), pairing_.kind.features);
}

void Group::copy_member(int lane, double* out) const {
  const std::int64_t count = static_cast<std::int64_t>(lengths_[lane]) * pairing_.kind.size;
  for (std::int64_t at = 0; at < count; ++at) out[at] = values_.data()[at * lanes_ + lane];
}

void Group::pair_with(Series series) {
  fill_spare_lanes();
  const bool same_band = band_is_current_ && series.length == pairing_.down.length;
  pairing_.down = series;
  pairing_.lengths = lengths_.data();
  if (!same_band) build_fence();
  band_is_current_ = true;
}

void Group::build_fence() {
  const std::int64_t rows = pairing_.down.length;
  std::array<Range, max_lanes> bands;
  Range& any = pairing_.any_band;
  Range& every = pairing_.every_band;
  std::int64_t& columns = pairing_.across.length;
  columns = 0;
  for (int lane = 0; lane < lanes_; ++lane) {
    const auto length = static_cast<std::int64_t>(lengths_[lane]);
    const Range band = bands[lane] = band_of(band_, rows, length);
    any = lane == 0 ? band : Range{std::min(any.begin, band.begin), std::max(any.end, band.end)};
    every = lane == 0 ? band : every.within(band);
    columns = std::max(columns, length);
  }
  if (every.begin <= 1 - rows && every.end >= columns) return;

  const Range fenced =
      Range{any.begin - strip_height, any.end + strip_height}.within({1 - rows, columns});
  fence_.assign(static_cast<std::size_t>(fenced.size() * lanes_), 0);
  double* const fence = fence_.data() - fenced.begin * lanes_;
  for (int lane = 0; lane < lanes_; ++lane) {
    for (const Range outside :
         {Range{fenced.begin, bands[lane].begin}, {bands[lane].end, fenced.end}}) {
      for (std::int64_t at = outside.begin; at < outside.end; ++at) {
        fence[at * lanes_ + lane] = no_limit;
      }
    }
  }
  pairing_.fence = fence;
}

std::int64_t Group::row_work() const {
  return std::min(pairing_.across.length, pairing_.any_band.size()) * pairing_.kind.size;
}

Group::Totals Group::sweep(double limit, TaskProgress& progress) {
  const std::int64_t rows = pairing_.down.length;
  Front front{0, sums_.data() + lanes_, {0, 1}, {0, 1}};

  const std::int64_t row_work = this->row_work();
  const std::int64_t rows_at_once =
      strip_height * (1 + TaskProgress::work_per_report / strip_height / row_work);
  while (front.row < rows && !front.alive.empty()) {
    const std::int64_t first_row = front.row;
    GRIDSOLVE_KERNEL(sweep_rows)
    (pairing_, remainders_.data(), limit, std::min(rows, first_row + rows_at_once), front);
    progress.advance((front.row - first_row) * row_work);
  }

  Totals totals;
  for (int lane = 0; lane < size_; ++lane) {
    const std::int64_t last = static_cast<std::int64_t>(lengths_[lane]) - 1;
    totals[lane] = front.alive.contains(last) ? front.sums[last * lanes_ + lane] : no_limit;
  }
  return totals;
}

Group::Totals Group::totals(Series series, TaskProgress& progress) {
  pair_with(series);
  return sweep(no_limit, progress);
}

Group::Totals Group::totals_within(double limit, const QueryView& query, TaskProgress& progress) {
  // In smaller sweeps, finding the cells to leave out costs more than they do.
  constexpr std::int64_t min_work_to_prune = 1000;
  pair_with(query.series);
  if (limit == no_limit || query.series.length * row_work() < min_work_to_prune) {
    return sweep(no_limit, progress);
  }
  GRIDSOLVE_KERNEL(bound_remainders)(pairing_, query.outer, remainders_.data());
  return sweep(limit, progress);
}

double sweep_work(const SampleKind& kind, const OptionalBand& band, std::int64_t rows,
                  std::int64_t columns) {
  const std::int64_t width = std::min(columns, band_of(band, rows, columns).size());
  return static_cast<double>(rows) * static_cast<double>(width * kind.size);
}

}  // namespace gridsolve::series
