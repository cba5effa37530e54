#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "io/decode.hpp"
#include "io/raster/grid_builder.hpp"
#include "io/raster/mask_builder.hpp"
#include "io/text/lines.hpp"

namespace gridsolve::fuzz {

/// Builds a mask and labels at once, and aborts unless each cell arrives exactly once.
class CheckingSink final : public io::RasterSink {
 public:
  void begin(const io::Raster& raster) override {
    constexpr std::uint64_t most_cells = 1 << 18;
    const std::uint64_t cells = std::uint64_t{raster.planes} * raster.rows * raster.columns;
    if (cells > most_cells) throw Error("too slow to fuzz");
    if (arrived_.empty()) {
      rows_ = raster.rows;
      columns_ = raster.columns;
      missing_ = cells;
      arrived_.assign(missing_, false);
    }
    mask_.begin(raster);
    labels_.begin(raster);
  }

  void put(const io::Run& run) override {
    for (std::size_t index = 0; index < run.count; ++index, --missing_) {
      const std::size_t column = run.column + index * run.step;
      const std::size_t cell = (run.plane * rows_ + run.row) * columns_ + column;
      if (column >= columns_ || run.row >= rows_ || arrived_.at(cell)) std::abort();
      arrived_[cell] = true;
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
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  std::size_t missing_ = 1;
  std::vector<bool> arrived_;
};

inline bool names_data_file(std::string_view header) {
  std::string letters = io::lower_case(header);
  std::erase_if(letters, [](char letter) { return letter < 'a' || letter > 'z'; });
  return letters.find("datafile") != std::string::npos;
}

/// Any bytes must give a whole grid or an `Error`. With no `format`, the content decides.
inline int decode_grid(const std::uint8_t* data, std::size_t size,
                       std::optional<io::Format> format) {
  const std::pair<std::optional<std::size_t>, io::Selection> requests[] = {
      {std::nullopt, {}},
      {1, {}},
      {std::nullopt, {.is_volume = true}},
      {std::nullopt, {.channel = io::Channel{.number = 1}, .is_volume = true, .time = 0}}};
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  for (const auto& [page, selection] : requests) {
    try {
      io::Input input = io::Input::from_memory(bytes);
      const io::Format detected = io::detect_format(input, format);
      // A ROS map or an NRRD header would open whichever file it names.
      if (io::is_text(detected) || detected == io::Format::ros) return 0;
      if (detected == io::Format::nrrd && names_data_file(bytes)) return 0;
      CheckingSink sink;
      io::Doubts doubts;
      io::decode(detected, {input, page, sink, doubts, selection});
      sink.finish(doubts);
    } catch (const Error&) {
      continue;
    }
  }
  return 0;
}

}  // namespace gridsolve::fuzz
