#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/free_bits.hpp"
#include "io/doubts.hpp"
#include "io/raster/pixels.hpp"

namespace gridsolve::io {

/// The first colours of a picture, and the numbers that they became. They show where one number
/// for each colour loses what the picture's maker meant.
class ColourCensus {
 public:
  /// Takes the run that `reader` has just read as `values`.
  void look_at(const PixelReader& reader, const Values& values);

  /// Adds at most one doubt. `takes_zero_as_background` holds unless the user has said otherwise.
  void doubt_palette(const PixelReader& reader, bool takes_zero_as_background,
                     Doubts& doubts) const;
  /// The same for red, green and blue whose brightness goes to `rule`.
  void doubt_brightness(const FreeRule& rule, Doubts& doubts) const;

 private:
  struct Entry {
    std::array<double, 3> parts;
    /// In the palette, if there is one.
    unsigned index;
    double value;

    [[nodiscard]] bool is_grey() const { return parts[0] == parts[1] && parts[1] == parts[2]; }
    friend bool operator==(const Entry&, const Entry&) = default;
  };

  /// A photograph soon has this many, and needs no further look.
  static constexpr std::size_t most_entries = 32;

  void add(const PixelReader& reader, const Values& values, std::size_t column);
  [[nodiscard]] bool shares_value(const Entry& entry) const;

  std::vector<Entry> entries_;
  /// Noise has a change of colour at every other pixel, and must not slow the reading.
  std::size_t changes_left_ = std::size_t{1} << 16;
};

}  // namespace gridsolve::io
