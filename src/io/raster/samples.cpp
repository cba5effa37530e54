#include "io/raster/samples.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>
#include <type_traits>

#include "core/elements.hpp"

namespace gridsolve::io {
namespace {

template <class T>
T load(const std::uint8_t* stored, std::size_t index, bool swapped) {
  std::array<std::uint8_t, sizeof(T)> bytes;
  std::memcpy(bytes.data(), stored + index * sizeof(T), sizeof(T));
  if (swapped) std::reverse(bytes.begin(), bytes.end());
  T value;
  std::memcpy(&value, bytes.data(), sizeof(T));
  return value;
}

float half_to_float(std::uint16_t half) {
  constexpr int fraction_bits = 10;
  constexpr int top_exponent = 31;
  constexpr float smallest = 0x1p-24F;
  const int exponent = (half >> fraction_bits) & top_exponent;
  const int fraction = half & ((1 << fraction_bits) - 1);
  float size = static_cast<float>(fraction) * smallest;
  if (exponent == top_exponent) {
    size = fraction == 0 ? std::numeric_limits<float>::infinity()
                         : std::numeric_limits<float>::quiet_NaN();
  } else if (exponent > 0) {
    size = static_cast<float>(fraction + (1 << fraction_bits)) * smallest *
           static_cast<float>(1 << (exponent - 1));
  }
  return (half & 0x8000) != 0 ? -size : size;
}

template <class T>
void widen_narrow_integers(const std::uint8_t* stored, std::size_t count, unsigned bits,
                           T* values) {
  std::uint64_t held = 0;
  unsigned held_bits = 0;
  for (std::size_t index = 0; index < count; ++index) {
    for (; held_bits < bits; held_bits += 8) held = held << 8 | *stored++;
    held_bits -= bits;
    values[index] = static_cast<T>((held >> held_bits) & ((std::uint64_t{1} << bits) - 1));
  }
}

template <class T>
void widen(const std::uint8_t* stored, std::size_t count, SampleCoding coding, T* values) {
  if (coding.is_boolean) {
    for (std::size_t at = 0; at < count; ++at) values[at] = stored[at] != 0;
  } else if (coding.bits == 8 * sizeof(T)) {
    for (std::size_t at = 0; at < count; ++at) values[at] = load<T>(stored, at, coding.swapped);
  } else if constexpr (std::is_same_v<T, float>) {
    for (std::size_t at = 0; at < count; ++at) {
      values[at] = half_to_float(load<std::uint16_t>(stored, at, coding.swapped));
    }
  } else if constexpr (std::is_same_v<T, double>) {
    for (std::size_t at = 0; at < count; ++at) {
      const auto exact = load<long double>(stored, at, coding.swapped);
      values[at] = static_cast<double>(exact);
      // A mask must keep even the smallest number apart from 0.
      if (values[at] == 0 && exact != 0) values[at] = std::nextafter(0.0, exact < 0 ? -1.0 : 1.0);
    }
  } else if constexpr (std::is_unsigned_v<T>) {
    widen_narrow_integers(stored, count, coding.bits, values);
  }
}

}  // namespace

const void* widen_samples(const void* stored, std::size_t count, const SampleCoding& coding,
                          Scratch& scratch) {
  const std::size_t size = element_size(coding.type);
  if (coding.bits == 8 * size && (!coding.swapped || size == 1) && !coding.is_boolean &&
      (reinterpret_cast<std::uintptr_t>(stored) & (size - 1)) == 0) {
    return stored;
  }
  return visit_element_type(coding.type, [&](auto zero) -> const void* {
    auto* const values = scratch.room_for<decltype(zero)>(count);
    widen(static_cast<const std::uint8_t*>(stored), count, coding, values);
    return values;
  });
}

std::optional<std::size_t> first_rounded(const Run& run, const SampleCoding& coding) {
  if (coding.bits <= 8 * sizeof(double)) return std::nullopt;
  for (std::size_t at = 0; at < run.count; ++at) {
    const auto exact =
        load<long double>(static_cast<const std::uint8_t*>(run.pixels), at, coding.swapped);
    if (!std::isnan(exact) && static_cast<double>(exact) != exact) return at;
  }
  return std::nullopt;
}

double white_sample(const Raster& raster) {
  if (raster.white) return *raster.white;
  if (!raster.palette.empty()) return Colour::full;
  if (is_floating(raster.sample.type)) return 1;
  return std::ldexp(1.0, static_cast<int>(raster.sample.bits)) - 1;
}

}  // namespace gridsolve::io
