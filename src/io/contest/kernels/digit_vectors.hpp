#pragma once

// For *.simd.cpp files only.

#include "io/contest/kernels/block_bits.hpp"

namespace gridsolve::io::GRIDSOLVE_TARGET {

// Among the characters that `parse_integers` lets through, only digits have this bit or lie above
// '/'.
inline constexpr int digit_bit = 0x10;

HWY_INLINE ByteMask is_digit(Bytes bytes) {
  return hn::Gt(bytes, hn::Set(byte_tag, '0' - 1));
}

// Each bit moved `places` on, with the last bits of the block before coming in.
HWY_INLINE std::uint64_t delayed(std::uint64_t bits, std::uint64_t before, int places) {
  return bits << places | before >> (block_size - places);
}

using PairTag = hn::Repartition<std::int16_t, ByteTag>;
using Pairs = hn::Vec<PairTag>;
inline constexpr PairTag pair_tag;

// GCC turns a multiplication by a constant that it can see into slower shifts and sums.
HWY_INLINE std::int16_t hidden(std::int16_t value) {
  const volatile std::int16_t unknown = value;
  return unknown;
}

struct Factors {
  /// Adds ten times a pair's first byte to its second.
  std::int16_t join_digits = hidden(10 << 8 | 1);
  std::int16_t hundred = hidden(100);
};

// Ten times the first digit plus the second, with white space and signs as 0.
template <class Vector>
HWY_INLINE Pairs pair_values(Vector text, Factors factors) {
  const hn::RebindToUnsigned<ByteTag> digit_tag;
  const auto digits = hn::SaturatedSub(hn::BitCast(digit_tag, text), hn::Set(digit_tag, '0'));
  return hn::ShiftRight<8>(
      hn::Mul(hn::BitCast(pair_tag, digits), hn::Set(pair_tag, factors.join_digits)));
}

/// Both take text that `parse_integers` has checked, and return how many values they wrote.
std::size_t parse_short_numbers(const char* text, std::size_t size, bool with_signs,
                                std::int32_t* values);
/// Returns 0 if a number may not fit.
std::size_t parse_long_numbers(const char* text, std::size_t size, std::int64_t* values);

}  // namespace gridsolve::io::GRIDSOLVE_TARGET
