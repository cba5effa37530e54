#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/free_bits.hpp"
#include "core/grid.hpp"
#include "io/raster/colour_doubts.hpp"
#include "io/raster/pixels.hpp"
#include "io/raster/raster.hpp"

namespace gridsolve::io {

/// Which labels are regions.
struct LabelRule {
  /// If there are any, all others become the background.
  std::vector<double> kept = {};
  /// 0, unless the user has said.
  std::optional<std::int64_t> background = {};
};

/// Gathers pixels into a grid of their own type, with its planes one below the other.
class GridBuilder final : public RasterSink {
 public:
  enum class Purpose {
    /// Each colour is a number of its own, and transparent and no-data cells are the background.
    labels,
    /// Colours, and transparent and no-data cells, throw `Error`.
    matrix
  };

  explicit GridBuilder(Purpose purpose, const LabelRule& rule = {},
                       std::optional<Channel> channel = {});

  void begin(const Raster& raster) override;
  void put(const Run& run) override;

  [[nodiscard]] const Raster& raster() const { return first_; }
  [[nodiscard]] const Grid& grid() const { return grid_; }
  /// Adds doubts where the grid may not hold what the file's maker meant.
  void doubt(Doubts& doubts) const;

 private:
  void allocate();

  Purpose purpose_;
  FreeRule kept_;
  std::optional<std::int64_t> background_;
  std::optional<Channel> channel_;
  Raster first_;
  std::optional<PixelReader> reader_;
  ColourCensus colours_;
  Grid grid_;
  char* cells_ = nullptr;
  std::vector<std::uint64_t> kept_bits_;
};

}  // namespace gridsolve::io
