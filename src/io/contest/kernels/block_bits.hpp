#pragma once

// For *.simd.cpp files only.

#include <hwy/highway.h>

#include "io/contest/kernels/kernels.hpp"

namespace gridsolve::io::GRIDSOLVE_TARGET {

namespace hn = hwy::HWY_NAMESPACE;

// Signed, because only signed bytes compare in one instruction on every target.
using ByteTag = hn::CappedTag<std::int8_t, block_size>;
using Bytes = hn::Vec<ByteTag>;
using ByteMask = hn::Mask<ByteTag>;

inline constexpr ByteTag byte_tag;

HWY_INLINE Bytes load(const char* text) {
  return hn::LoadU(byte_tag, reinterpret_cast<const std::int8_t*>(text));
}

HWY_INLINE ByteMask equals(Bytes bytes, char character) {
  return hn::Eq(bytes, hn::Set(byte_tag, character));
}

// A bit for each byte of a block that passes `test`.
template <class Test>
HWY_INLINE std::uint64_t block_bits(const char* text, Test test) {
  std::uint64_t word = 0;
  for (std::size_t at = 0; at < block_size; at += hn::Lanes(byte_tag)) {
    std::uint64_t part = 0;
    hn::StoreMaskBits(byte_tag, test(load(text + at)), reinterpret_cast<std::uint8_t*>(&part));
    word |= part << at;
  }
  return word;
}

}  // namespace gridsolve::io::GRIDSOLVE_TARGET
