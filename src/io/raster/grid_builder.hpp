#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/free_bits.hpp"
#include "core/grid.hpp"
#include "io/raster/pixels.hpp"
#include "io/raster/raster.hpp"

namespace gridsolve::io {

/// Gathers pixels into a grid of their own type.
class GridBuilder final : public RasterSink {
 public:
  enum class Purpose {
    /// Each colour is a number of its own, and transparent and no-data cells are 0.
    labels,
    /// Colours, and transparent and no-data cells, throw `Error`.
    matrix
  };

  /// If there are `kept` values, all others become 0.
  explicit GridBuilder(Purpose purpose, std::vector<double> kept = {});

  void begin(const Raster& raster) override;
  void put(const Run& run) override;

  [[nodiscard]] const Raster& raster() const { return reader_->raster(); }
  [[nodiscard]] const Grid& grid() const { return grid_; }

 private:
  Purpose purpose_;
  FreeRule kept_;
  std::optional<PixelReader> reader_;
  Grid grid_;
  char* cells_ = nullptr;
  std::vector<std::uint64_t> kept_bits_;
};

}  // namespace gridsolve::io
