#pragma once

#include <cstdint>
#include <cstring>

namespace gridsolve::mines::policy {

/// Four floats. The width is the same on every processor, so that sums round alike and the choice
/// of a move does not depend on the instruction set.
using Lanes = float __attribute__((vector_size(16)));

inline constexpr int lane_count = 4;

[[nodiscard]] inline Lanes load_lanes(const float* values) {
  Lanes lanes;
  std::memcpy(&lanes, values, sizeof lanes);
  return lanes;
}

[[nodiscard]] inline Lanes larger(Lanes a, Lanes b) {
  return a > b ? a : b;
}

[[nodiscard]] inline float lane_sum(Lanes lanes) {
  return (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]);
}

[[nodiscard]] inline bool any_above(Lanes lanes, float limit) {
  const auto above = lanes > limit;
  std::uint64_t halves[2];
  std::memcpy(halves, &above, sizeof halves);
  return (halves[0] | halves[1]) != 0;
}

}  // namespace gridsolve::mines::policy
