#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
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

template <class T>
[[nodiscard]] T brightness(T red, T green, T blue) {
  // The weights of ITU-R BT.601 in 65536ths, which sum to exactly one.
  constexpr std::uint32_t red_weight = 19595;
  constexpr std::uint32_t green_weight = 38470;
  constexpr std::uint32_t blue_weight = 7471;
  constexpr std::uint32_t one = 65536;
  if constexpr (std::is_floating_point_v<T>) {
    if (red == green && green == blue) return red;
    return (red * red_weight + green * green_weight + blue * blue_weight) / one;
  } else {
    const std::uint32_t sum = red * red_weight + green * green_weight + blue * blue_weight;
    return static_cast<T>(std::max<std::uint32_t>((sum + one / 2) / one, sum != 0));
  }
}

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
/// indices. A `channel` gives that alone, as it is stored, so that transparency hides nothing.
class PixelReader {
 public:
  PixelReader(const Raster& raster, ColourReading reading, std::optional<Channel> channel = {});

  [[nodiscard]] const Raster& raster() const { return raster_; }
  [[nodiscard]] ElementType type() const;
  [[nodiscard]] bool reads_channel() const { return reads_channel_; }
  /// Whether a pixel's number is looked up in the palette.
  [[nodiscard]] bool reads_greys() const { return reads_greys_; }
  /// The result lasts until the next call.
  [[nodiscard]] Values read(const Run& run);
  /// The widened samples of the run that was last read: a row per channel, a column per pixel.
  [[nodiscard]] const GridView& samples() const { return samples_; }

 private:
  using ByteTable = std::array<std::uint8_t, 256>;

  void choose(Channel channel);
  [[nodiscard]] ElementType unscaled_type() const;
  const void* read_colours(const Run& run);
  const void* read_sample();
  const double* scale(const GridView& row);
  const std::uint8_t* look_up(const ByteTable& table);
  void find_visible(const Run& run);
  void hide_no_data();
  void keep_visible(const GridView& row);

  Raster raster_;
  ColourReading reading_;
  bool reads_channel_ = false;
  /// The sample that is read, unless colours are combined or looked up.
  std::size_t sample_ = 0;
  bool reads_greys_ = false;
  bool palette_hides_ = false;
  ByteTable greys_{};
  ByteTable alphas_{};
  GridView samples_;
  Scratch widened_;
  Scratch values_;
  Scratch scaled_;
  std::vector<std::uint64_t> visible_;
  std::vector<std::uint64_t> bits_;
};

}  // namespace gridsolve::io
