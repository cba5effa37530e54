#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "io/raster/pixels.hpp"
#include "io/raster/raster.hpp"

namespace gridsolve::web {

/// The range of a picture's values, and a threshold that parts the dark ones from the bright.
struct Tones {
  double low = 0;
  double high = 0;
  double parting = 0;
};

/// Passes a picture on, and keeps an even sample of its values.
class ToneSampler final : public io::RasterSink {
 public:
  ToneSampler(io::RasterSink& next, std::optional<io::Channel> channel)
      : next_(next), channel_(channel) {}

  void begin(const io::Raster& raster) override;
  void put(const io::Run& run) override;

  /// Nothing if the sample has a single value.
  [[nodiscard]] std::optional<Tones> tones() const;

 private:
  io::RasterSink& next_;
  std::optional<io::Channel> channel_;
  std::optional<io::PixelReader> reader_;
  std::size_t step_ = 1;
  std::vector<double> sample_;
};

}  // namespace gridsolve::web
