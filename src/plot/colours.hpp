#pragma once

#include <array>
#include <cstdint>

namespace gridsolve::plot {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  friend bool operator==(Colour, Colour) = default;
};

// Inputs are blue or grey and answers are orange, which stay apart under the common kinds of colour
// blindness.
inline constexpr Colour paper{255, 255, 255};
inline constexpr Colour ink{28, 30, 36};
inline constexpr Colour faint_ink{98, 104, 116};
inline constexpr Colour pale_grey{218, 220, 225};
inline constexpr Colour blue{0, 104, 178};
inline constexpr Colour orange{230, 92, 0};

/// For curves that share a panel, from Okabe and Ito's palette for colour-blind readers.
inline constexpr std::array<Colour, 4> curve_colours{
    {blue, {0, 158, 115}, {204, 121, 167}, faint_ink}};

/// `from`, moved towards `to` by a share from 0 to 1.
[[nodiscard]] inline Colour mix(Colour from, Colour to, double share) {
  const int weight = static_cast<int>(share * 256);
  const auto channel = [weight](int a, int b) {
    return static_cast<std::uint8_t>((a * (256 - weight) + b * weight + 128) / 256);
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

/// Ink or paper, whichever is easier to read on `ground`.
[[nodiscard]] inline Colour legible_on(Colour ground) {
  return 0.299 * ground.red + 0.587 * ground.green + 0.114 * ground.blue > 128 ? ink : paper;
}

}  // namespace gridsolve::plot
