#pragma once

#include <cstdint>
#include <utility>

#include "core/parallel.hpp"
#include "io/raster/raster.hpp"

namespace gridsolve::io {

/// Passes a raster on, and reports the share of its pixels that have gone by.
class ProgressSink final : public RasterSink {
 public:
  ProgressSink(RasterSink& next, Execution execution)
      : next_(next), execution_(std::move(execution)) {}

  void begin(const Raster& raster) override {
    cells_ = static_cast<double>(std::uint64_t{raster.planes} * raster.rows * raster.columns);
    next_.begin(raster);
  }

  void put(const Run& run) override {
    next_.put(run);
    done_ += run.count;
    if (done_ - reported_ < cells_between_reports) return;
    reported_ = done_;
    report_progress(execution_, static_cast<double>(done_) / cells_);
  }

 private:
  static constexpr std::uint64_t cells_between_reports = 1 << 22;

  RasterSink& next_;
  Execution execution_;
  double cells_ = 0;
  std::uint64_t done_ = 0;
  std::uint64_t reported_ = 0;
};

}  // namespace gridsolve::io
