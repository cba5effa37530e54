#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <limits>

#include "core/bit_mask_words.hpp"
#include "gridsolve/error.hpp"
#include "gridsolve/mask.hpp"

namespace gridsolve {

void check_mask_size(std::uint64_t rows, std::uint64_t columns) {
  if (rows > max_mask_side || columns > max_mask_side) {
    throw Error(fmt::format(
        "the mask has {} rows and {} columns, but the limit for a side is {}; crop or split it",
        rows, columns, max_mask_side));
  }
  // Where pointers have 32 bits, the address space is the tighter limit.
  constexpr std::uint64_t addressable = std::numeric_limits<std::ptrdiff_t>::max();
  constexpr std::uint64_t limit = std::min(max_mask_cells / 8, addressable) * 8;
  if (rows * words_for(columns) * word_bits > limit) {
    throw Error(
        fmt::format("the mask has {} rows and {} columns, but the limit is {} cells (a row counts "
                    "as at least 64); crop or split it",
                    rows, columns, limit));
  }
}

BitMask::BitMask(std::size_t rows, std::size_t columns) : rows_(rows), columns_(columns) {
  check_mask_size(rows, columns);
  words_.resize(rows * words_per_row());
}

std::uint64_t* BitMask::append_rows(std::size_t count) {
  check_mask_size(std::max<std::uint64_t>(count, std::uint64_t{rows_} + count), columns_);
  words_.resize((rows_ + count) * words_per_row());
  rows_ += count;
  return row(rows_ - count);
}

void BitMask::reserve_rows(std::size_t rows) {
  check_mask_size(rows, columns_);
  words_.reserve(rows * words_per_row());
}

bool operator==(const BitMask& a, const BitMask& b) {
  if (a.rows() != b.rows() || a.columns() != b.columns()) return false;
  if (a.columns() == 0) return true;
  const std::size_t last = a.words_per_row() - 1;
  for (std::size_t row = 0; row < a.rows(); ++row) {
    if (!std::equal(a.row(row), a.row(row) + last, b.row(row)) ||
        ((a.row(row)[last] ^ b.row(row)[last]) & last_word_bits(a.columns())) != 0) {
      return false;
    }
  }
  return true;
}

}  // namespace gridsolve
