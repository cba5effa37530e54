#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/free_bits.hpp"
#include "io/raster/raster.hpp"
#include "io/raster/samples.hpp"

namespace gridsolve::io {

/// The number that a pixel of red, green and blue becomes.
enum class ColourReading {
  /// 0.299 red + 0.587 green + 0.114 blue, rounded, but never down to zero.
  brightness,
  /// The three samples side by side, as in 0xRRGGBB.
  code,
  /// The value that all three share. Any other colour throws `Error`.
  grey_only,
};

/// A number for each pixel of a run.
struct Values {
  GridView row;
  /// A bit for each, 0 where it is transparent or no-data. Null if the raster has no such pixels.
  const std::uint64_t* visible = nullptr;

  [[nodiscard]] bool is_visible(std::size_t index) const {
    return visible == nullptr || ((visible[index / 64] >> (index % 64)) & 1) != 0;
  }
};

/// Sets a bit for each value that is visible and free by `rule`.
void visible_free_bits(const Values& values, const FreeRule& rule,
                       std::vector<std::uint64_t>& bits);

/// Whether a palette has only greys, apart from fully transparent entries.
[[nodiscard]] bool is_grey(const std::vector<Colour>& palette);

/// Turns stored pixels into numbers. A palette of greys gives their brightness, and any other its
/// indices.
class PixelReader {
 public:
  PixelReader(const Raster& raster, ColourReading reading);

  [[nodiscard]] const Raster& raster() const { return raster_; }
  [[nodiscard]] ElementType type() const;
  /// The result lasts until the next call.
  [[nodiscard]] Values read(const Run& run);
  /// The unpacked samples of the run that was last read: a row per channel, a column per pixel.
  [[nodiscard]] const GridView& samples() const { return samples_; }

 private:
  using ByteTable = std::array<std::uint8_t, 256>;

  const void* read_colours(const Run& run);
  const void* read_first_channel();
  const std::uint8_t* look_up(const ByteTable& table);
  void find_visible(const Run& run);
  void keep_visible(const GridView& row);

  Raster raster_;
  ColourReading reading_;
  bool palette_is_grey_ = false;
  bool palette_hides_ = false;
  ByteTable greys_{};
  ByteTable alphas_{};
  GridView samples_;
  Scratch unpacked_;
  Scratch values_;
  std::vector<std::uint64_t> visible_;
  std::vector<std::uint64_t> bits_;
};

}  // namespace gridsolve::io
