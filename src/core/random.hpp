#pragma once

#include <cstdint>

namespace gridsolve {

/// SplitMix64 (Steele, Lea and Flood). The standard library's distributions differ between
/// platforms, and a seed must give the same boards everywhere.
class Random {
 public:
  /// Each `stream` of a seed is a sequence of its own: one per board or game, so that neither
  /// order nor threads matter.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(mix(mix(seed + increment) + stream)) {}

  std::uint64_t next() { return mix(state_ += increment); }

  /// Exactly uniform below `bound`, which is at least 1 (Lemire's multiply and reject).
  std::uint32_t below(std::uint32_t bound) {
    while (true) {
      const std::uint64_t product = (next() >> 32) * bound;
      const auto fraction = static_cast<std::uint32_t>(product);
      if (fraction >= bound || fraction >= (0U - bound) % bound) {
        return static_cast<std::uint32_t>(product >> 32);
      }
    }
  }

  /// Uniform in [0, 1).
  double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

 private:
  static constexpr std::uint64_t increment = 0x9e3779b97f4a7c15;

  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_;
};

}  // namespace gridsolve
