#pragma once

#include <cstddef>
#include <cstdint>

namespace gridsolve {

inline constexpr int word_bits = 64;
inline constexpr std::uint64_t all_bits = ~std::uint64_t{0};

/// How many words hold `bits` bits.
template <class Count>
[[nodiscard]] constexpr Count words_for(Count bits) {
  return (bits + word_bits - 1) / word_bits;
}

/// The bits in use of the last word of a row of `columns` cells.
[[nodiscard]] constexpr std::uint64_t last_word_bits(std::size_t columns) {
  return all_bits >> ((0 - columns) % word_bits);
}

}  // namespace gridsolve
