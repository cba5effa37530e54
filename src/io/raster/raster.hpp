#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

#include "gridsolve/grid.hpp"
#include "gridsolve/mask.hpp"
#include "io/input.hpp"
#include "io/maps/map_frame.hpp"
#include "io/raster/selection.hpp"

// A decoder only describes its pixels and hands them over as the file stores them. What they mean
// is decided once for all formats, by the sinks that build a mask, labels or a matrix.

namespace gridsolve::io {

struct Colour {
  static constexpr std::uint8_t full = 255;

  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = full;

  friend bool operator==(const Colour&, const Colour&) = default;
};

/// How one number is stored.
struct SampleCoding {
  /// The type that holds it once it is widened.
  ElementType type = ElementType::uint8;
  /// Integers narrower than their type are packed, high bit first. A float32 of 16 bits is a half
  /// float, and a float64 of more than 64 bits is this machine's long double.
  unsigned bits = 8;
  /// Whether the byte order is the opposite of the machine's.
  bool swapped = false;
  /// Any byte but 0 stands for 1.
  bool is_boolean = false;
};

/// A pixel's value is its stored number times `slope`, plus `intercept`.
struct Scaling {
  double slope = 1;
  double intercept = 0;
};

/// The sample that marks a cell as no-data. It must fit the raster's type.
struct NoData {
  /// For floats, which need only be very close to it.
  double real = 0;
  /// For integers, in two's complement, since a double cannot hold all of them.
  std::uint64_t whole = 0;

  template <class T>
  [[nodiscard]] T as() const {
    return std::is_floating_point_v<T> ? static_cast<T>(real) : static_cast<T>(whole);
  }
};

/// The size and the pixel layout of a picture, an array or a volume.
struct Raster {
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::size_t planes = 1;
  SampleCoding sample = {};
  std::optional<Scaling> scaling = {};
  /// A pixel is one sample, or red, green and blue of type uint8, uint16, float32 or float64.
  bool is_colour = false;
  /// One more sample follows, which is zero where the pixel is fully transparent.
  bool has_alpha = false;
  /// The sample of a white pixel, where that is not the largest that its bits can hold.
  std::optional<double> white = {};
  /// If there is one, the first sample is an index into it, of at most 8 bits.
  std::vector<Colour> palette = {};
  /// The palette is only a way to show the stored values, even if it is grey.
  bool palette_only_shows = false;
  /// The decoder has already taken the channel that was asked for.
  bool is_chosen_channel = false;
  /// Pixels whose samples, apart from alpha, all equal these are no-data.
  std::vector<NoData> no_data = {};
  /// Cells that are blocked here are no-data. It lives until the plane's last run.
  const BitMask* valid = nullptr;
  /// Whether compression has blurred the values.
  bool is_lossy = false;
  Placement placement = {};

  [[nodiscard]] unsigned channels() const { return (is_colour ? 3 : 1) + (has_alpha ? 1 : 0); }
  [[nodiscard]] std::uint64_t bytes_for(std::uint64_t pixels) const {
    return (pixels * channels() * sample.bits + 7) / 8;
  }
};

/// Pixels of one row, for the columns `column`, `column + step`, and so on.
struct Run {
  const void* pixels = nullptr;
  std::size_t count = 0;
  std::size_t row = 0;
  std::size_t column = 0;
  std::size_t step = 1;
  std::size_t plane = 0;
};

/// Receives a raster, and then each of its pixels once, in any order. A volume may be begun
/// again before each later plane, to tell how that one is stored; its size and placement stay.
class RasterSink {
 public:
  virtual ~RasterSink() = default;
  virtual void begin(const Raster& raster) = 0;
  virtual void put(const Run& run) = 0;
};

/// What every decoder is given.
struct Decoding {
  Input& input;
  std::optional<std::size_t> page;
  RasterSink& sink;
  Doubts& doubts;
  Selection selection = {};
};

}  // namespace gridsolve::io
