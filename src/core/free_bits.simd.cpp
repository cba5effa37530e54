#include <hwy/highway.h>

#include <cstring>
#include <type_traits>

#include "core/bit_mask_words.hpp"
#include "core/free_bits_kernels.hpp"

namespace gridsolve::GRIDSOLVE_TARGET {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Tests the 64 values at `bytes`.
template <class T>
HWY_INLINE std::uint64_t test_word(const char* bytes, const RangeTest& test) {
  const hn::CappedTag<T, word_bits> d;
  const hn::Repartition<std::uint8_t, decltype(d)> as_bytes;
  std::uint64_t word = 0;
  for (std::size_t index = 0; index < word_bits; index += hn::Lanes(d)) {
    const auto* address = reinterpret_cast<const std::uint8_t*>(bytes) + index * sizeof(T);
    const auto values = hn::BitCast(d, hn::LoadU(as_bytes, address));
    std::uint64_t bits = 0;
    auto* bit_bytes = reinterpret_cast<std::uint8_t*>(&bits);
    if constexpr (std::is_floating_point_v<T>) {
      const auto low = hn::Set(d, static_cast<T>(test.low));
      const auto high = hn::Set(d, static_cast<T>(test.high));
      hn::StoreMaskBits(d,
                        test.outside ? hn::Or(hn::Lt(values, low), hn::Gt(values, high))
                                     : hn::And(hn::Ge(values, low), hn::Le(values, high)),
                        bit_bytes);
    } else {
      const auto offsets = hn::Sub(values, hn::Set(d, static_cast<T>(test.first)));
      hn::StoreMaskBits(d, hn::Gt(offsets, hn::Set(d, static_cast<T>(test.span))), bit_bytes);
    }
    word |= bits << index;
  }
  return std::is_floating_point_v<T> || test.outside ? word : ~word;
}

HWY_INLINE void combine(std::uint64_t& target, std::uint64_t word, RangeTest::Combine how) {
  if (how == RangeTest::Combine::assign) {
    target = word;
  } else {
    target = how == RangeTest::Combine::either ? target | word : target & word;
  }
}

/// Rows shorter than a word. If they follow each other with no gap, one test serves several.
template <class T>
void test_short_rows(const GridView grid, const RangeTest test, std::uint64_t* bits,
                     std::size_t word_stride) {
  const std::size_t row_bytes = grid.columns * sizeof(T);
  const bool gapless = grid.row_stride == static_cast<std::ptrdiff_t>(row_bytes);
  const std::size_t rows_per_test = gapless ? word_bits / grid.columns : 1;
  char copy[word_bits * sizeof(T)] = {};
  for (std::size_t row = 0; row < grid.rows;) {
    const char* bytes =
        static_cast<const char*>(grid.data) + static_cast<std::ptrdiff_t>(row) * grid.row_stride;
    const std::size_t readable = (gapless ? grid.rows - row : 1) * row_bytes;
    // A vector must stay within the caller's values.
    if (readable < sizeof(copy))
      bytes = static_cast<const char*>(std::memcpy(copy, bytes, readable));
    std::uint64_t word = test_word<T>(bytes, test);
    for (const std::size_t end = HWY_MIN(row + rows_per_test, grid.rows); row < end; ++row) {
      combine(bits[row * word_stride], word & ~(all_bits << grid.columns), test.combine);
      word >>= grid.columns;
    }
  }
}

template <class T>
void test_range_of(const GridView grid, const RangeTest test, std::uint64_t* bits,
                   std::size_t word_stride) {
  if (grid.columns == 0) return;
  if (grid.columns < word_bits) return test_short_rows<T>(grid, test, bits, word_stride);
  const std::size_t whole_words = grid.columns / word_bits;
  const std::size_t rest = grid.columns % word_bits;
  for (std::size_t row = 0; row < grid.rows; ++row, bits += word_stride) {
    const char* bytes =
        static_cast<const char*>(grid.data) + static_cast<std::ptrdiff_t>(row) * grid.row_stride;
    for (std::size_t word = 0; word < whole_words; ++word) {
      combine(bits[word], test_word<T>(bytes + word * word_bits * sizeof(T), test), test.combine);
    }
    if (rest == 0) continue;
    // The last word overlaps the one before, so that no vector leaves the row.
    const std::uint64_t last = test_word<T>(bytes + (grid.columns - word_bits) * sizeof(T), test);
    combine(bits[whole_words], last >> (word_bits - rest), test.combine);
  }
}

/// Swaps the two off-diagonal quarters of every square of 2 * `size` bits on the diagonal's grid.
template <int size>
HWY_INLINE void swap_quarters(std::uint64_t* square) {
  const hn::CappedTag<std::uint64_t, size> d;
  const auto low_halves = hn::Set(d, all_bits / ((std::uint64_t{1} << size) + 1));
  for (std::size_t first = 0; first < word_bits; first += 2 * size) {
    for (std::size_t row = first; row < first + size; row += hn::Lanes(d)) {
      const auto upper = hn::LoadU(d, square + row);
      const auto lower = hn::LoadU(d, square + row + size);
      const auto changes = hn::And(hn::Xor(hn::ShiftRight<size>(upper), lower), low_halves);
      hn::StoreU(hn::Xor(upper, hn::ShiftLeft<size>(changes)), d, square + row);
      hn::StoreU(hn::Xor(lower, changes), d, square + row + size);
    }
  }
  if constexpr (size > 1) swap_quarters<size / 2>(square);
}

}  // namespace

void test_range(const GridView& grid, const RangeTest& test, std::uint64_t* bits,
                std::size_t word_stride) {
  switch (grid.type) {
    case ElementType::uint8:
    case ElementType::int8:
      return test_range_of<std::uint8_t>(grid, test, bits, word_stride);
    case ElementType::uint16:
    case ElementType::int16:
      return test_range_of<std::uint16_t>(grid, test, bits, word_stride);
    case ElementType::uint32:
    case ElementType::int32:
      return test_range_of<std::uint32_t>(grid, test, bits, word_stride);
    case ElementType::uint64:
    case ElementType::int64:
      return test_range_of<std::uint64_t>(grid, test, bits, word_stride);
    case ElementType::float32:
      return test_range_of<float>(grid, test, bits, word_stride);
    case ElementType::float64:
      return test_range_of<double>(grid, test, bits, word_stride);
  }
}

void transpose_bits(std::uint64_t* square) {
  swap_quarters<word_bits / 2>(square);
}

}  // namespace gridsolve::GRIDSOLVE_TARGET
