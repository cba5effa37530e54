#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <vector>

#include "io/decode.hpp"
#include "io/raster/grid_builder.hpp"
#include "io/raster/mask_builder.hpp"

namespace gridsolve::fuzz {

/// Builds a mask and labels at once, and aborts unless each cell arrives exactly once.
class CheckingSink final : public io::RasterSink {
 public:
  void begin(const io::Raster& raster) override {
    constexpr std::uint64_t most_cells = 1 << 18;
    if (std::uint64_t{raster.rows} * raster.columns > most_cells) throw Error("too slow to fuzz");
    columns_ = raster.columns;
    missing_ = raster.rows * raster.columns;
    arrived_.assign(missing_, false);
    mask_.begin(raster);
    labels_.begin(raster);
  }

  void put(const io::Run& run) override {
    for (std::size_t index = 0; index < run.count; ++index, --missing_) {
      const std::size_t column = run.column + index * run.step;
      if (column >= columns_ || arrived_.at(run.row * columns_ + column)) std::abort();
      arrived_[run.row * columns_ + column] = true;
    }
    mask_.put(run);
    labels_.put(run);
  }

  void finish(io::Doubts& doubts) {
    if (missing_ != 0 || mask_.finish(doubts).rows() != labels_.grid().view.rows) std::abort();
  }

 private:
  io::MaskBuilder mask_{FreeRule{}};
  io::GridBuilder labels_{io::GridBuilder::Purpose::labels};
  std::size_t columns_ = 0;
  std::size_t missing_ = 1;
  std::vector<bool> arrived_;
};

/// Any bytes must give a whole grid or an `Error`. With no `format`, the content decides.
inline int decode_grid(const std::uint8_t* data, std::size_t size,
                       std::optional<io::Format> format) {
  for (const auto page : {std::optional<std::size_t>(), std::optional<std::size_t>(1)}) {
    try {
      io::Input input = io::Input::from_memory({reinterpret_cast<const char*>(data), size});
      const io::Format detected = io::detect_format(input, format);
      // A ROS map would open whichever file it names.
      if (io::is_text(detected) || detected == io::Format::ros) return 0;
      CheckingSink sink;
      io::Doubts doubts;
      io::decode(detected, {input, page, sink, doubts});
      sink.finish(doubts);
    } catch (const Error&) {
      continue;
    }
  }
  return 0;
}

}  // namespace gridsolve::fuzz
