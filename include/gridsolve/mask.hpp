#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "gridsolve/grid.hpp"

namespace gridsolve {

/// The most rows or columns of a mask.
inline constexpr std::uint64_t max_mask_side = 1'000'000'000;
/// The most cells of a mask, with each row counted as a multiple of 64 cells: 4 GiB of bits.
inline constexpr std::uint64_t max_mask_cells = std::uint64_t{1} << 35;

/// Throws `Error` if a mask of this size is past a limit.
void check_mask_size(std::uint64_t rows, std::uint64_t columns);

/// A mask with one bit a cell: 1 is free and 0 is blocked. Column c of a row is bit c % 64 of its
/// word c / 64. The spare bits of a row's last word may hold anything.
class BitMask {
 public:
  BitMask() = default;
  /// All blocked. Throws `Error` past a limit.
  BitMask(std::size_t rows, std::size_t columns);

  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t columns() const { return columns_; }
  [[nodiscard]] std::size_t words_per_row() const { return (columns_ + 63) / 64; }

  /// A row's words. Rows follow each other with no gap.
  [[nodiscard]] std::uint64_t* row(std::size_t index) {
    return words_.data() + index * words_per_row();
  }
  [[nodiscard]] const std::uint64_t* row(std::size_t index) const {
    return words_.data() + index * words_per_row();
  }

  /// Adds `count` blocked rows and returns the first; earlier row pointers expire. A reader can
  /// start from `BitMask(0, columns)` and so allocate only for rows that really arrive.
  std::uint64_t* append_rows(std::size_t count = 1);

  /// Makes room for `rows` rows without touching it, so that appending them copies nothing.
  void reserve_rows(std::size_t rows);

  [[nodiscard]] bool is_free(std::size_t row_index, std::size_t column) const {
    return ((row(row_index)[column / 64] >> (column % 64)) & 1) != 0;
  }
  void set_free(std::size_t row_index, std::size_t column, bool free = true) {
    std::uint64_t& word = row(row_index)[column / 64];
    const std::uint64_t bit = std::uint64_t{1} << (column % 64);
    word = free ? word | bit : word & ~bit;
  }

  /// Compares sizes and cells; spare bits do not count.
  friend bool operator==(const BitMask& a, const BitMask& b);

 private:
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  std::vector<std::uint64_t> words_;
};

/// A read-only look at a mask that the caller owns: a `BitMask`, or a grid of any type in which
/// a value is free unless it is zero or NaN.
class MaskView {
 public:
  MaskView(const BitMask& bits) : bits_(&bits) {}
  MaskView(const GridView& grid) : grid_(grid) {}

  [[nodiscard]] std::size_t rows() const { return bits_ != nullptr ? bits_->rows() : grid_.rows; }
  [[nodiscard]] std::size_t columns() const {
    return bits_ != nullptr ? bits_->columns() : grid_.columns;
  }
  /// The bits, or null if this is a view of `grid()`.
  [[nodiscard]] const BitMask* bits() const { return bits_; }
  [[nodiscard]] const GridView& grid() const { return grid_; }

 private:
  const BitMask* bits_ = nullptr;
  GridView grid_;
};

}  // namespace gridsolve
