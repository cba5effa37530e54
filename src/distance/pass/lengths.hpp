#pragma once

#include <cstddef>
#include <cstdint>

namespace gridsolve::distance {

/// Narrow lengths stay below this, and use it for "no mark".
inline constexpr std::int32_t narrow_limit = 1 << 30;

/// How many values a kernel may read, or write, past the end of a line.
inline constexpr int line_slack = 64;

/// Squared lengths that lie side by side: int32 if `narrow`, and else double. Narrow ones are exact
/// and twice as fast, but need whole steps and a grid that is not too large.
struct Lengths {
  void* data = nullptr;
  bool narrow = false;

  [[nodiscard]] Lengths from(std::ptrdiff_t index) const {
    return {static_cast<char*>(data) + index * (narrow ? 4 : 8), narrow};
  }
  [[nodiscard]] double operator[](std::ptrdiff_t index) const {
    return narrow ? static_cast<std::int32_t*>(data)[index] : static_cast<double*>(data)[index];
  }
};

}  // namespace gridsolve::distance
