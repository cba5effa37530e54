#include "tones.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/elements.hpp"

namespace gridsolve::web {

void ToneSampler::begin(const io::Raster& raster) {
  constexpr double samples_a_side = 256;
  next_.begin(raster);
  reader_.emplace(raster, io::ColourReading::brightness, channel_);
  const double side = std::sqrt(static_cast<double>(raster.rows) * raster.columns);
  step_ = static_cast<std::size_t>(std::ceil(side / samples_a_side));
}

void ToneSampler::put(const io::Run& run) {
  next_.put(run);
  if (run.row % step_ != 0) return;
  const io::Values values = reader_->read(run);
  for (std::size_t index = run.row / step_ % step_; index < run.count; index += step_) {
    const double value = element_as_double(values.row, 0, index);
    if (values.is_visible(index) && std::isfinite(value)) sample_.push_back(value);
  }
}

// Ridler and Calvard's rule: the threshold lies midway between the means of its two sides.
std::optional<Tones> ToneSampler::tones() const {
  const auto [low, high] = std::minmax_element(sample_.begin(), sample_.end());
  if (sample_.empty() || *low == *high) return std::nullopt;
  constexpr int rounds = 8;
  double parting = (*low + *high) / 2;
  for (int round = 0; round < rounds; ++round) {
    std::array<double, 2> sums{};
    std::array<double, 2> counts{};
    for (const double value : sample_) {
      sums[value >= parting] += value;
      ++counts[value >= parting];
    }
    parting = (sums[0] / counts[0] + sums[1] / counts[1]) / 2;
  }
  return Tones{*low, *high, is_floating(reader_->type()) ? parting : std::ceil(parting)};
}

}  // namespace gridsolve::web
