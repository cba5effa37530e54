#include "core/free_bits.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>

#include "core/bit_mask_words.hpp"
#include "core/elements.hpp"
#include "core/free_bits_kernels.hpp"
#include "core/parallel.hpp"
#include "gridsolve/error.hpp"

namespace gridsolve {
namespace {

using Combine = RangeTest::Combine;

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr std::size_t cells_per_task = std::size_t{1} << 21;

/// The test for the values of `T` from `low` to `high`, which may be none.
template <class T>
RangeTest range_test(double low, double high, bool outside) {
  RangeTest test{.outside = outside};
  if constexpr (std::is_floating_point_v<T>) {
    test.low = static_cast<T>(low);
    test.high = static_cast<T>(high);
  } else {
    using Limits = std::numeric_limits<T>;
    constexpr double past_largest = 2 * static_cast<double>(T{1} << (Limits::digits - 1));
    low = std::max(std::ceil(low), static_cast<double>(Limits::min()));
    high = std::floor(high);
    if (low > high || low >= past_largest) return {.span = all_bits, .outside = !outside};
    const T last = high >= past_largest ? Limits::max() : static_cast<T>(high);
    test.first = static_cast<std::make_unsigned_t<T>>(static_cast<T>(low));
    test.span = static_cast<std::make_unsigned_t<T>>(last) - test.first;
  }
  return test;
}

/// Tests a grid whose values are adjacent within each row, with a pass for each part of the rule.
void test_adjacent(const GridView& grid, const FreeRule& rule, std::uint64_t* bits,
                   std::size_t word_stride) {
  const auto pass = [&](double low, double high, bool outside, Combine combine) {
    // NaN equals no value, as no value lies in an empty range.
    if (std::isnan(low)) low = infinity, high = -infinity;
    RangeTest test = visit_element_type(
        grid.type, [&](auto zero) { return range_test<decltype(zero)>(low, high, outside); });
    test.combine = combine;
    GRIDSOLVE_KERNEL(test_range)(grid, test, bits, word_stride);
  };
  if (rule.threshold) {
    pass(*rule.threshold, infinity, rule.invert, Combine::assign);
  } else if (rule.values.empty()) {
    pass(0, 0, !rule.invert, Combine::assign);
  }
  Combine combine = Combine::assign;
  for (const double value : rule.values) {
    pass(value, value, rule.invert, combine);
    combine = rule.invert ? Combine::both : Combine::either;
  }
  if (rule.no_data) pass(*rule.no_data, *rule.no_data, true, Combine::both);
}

/// Tests pieces of 64 columns as if they were rows, and turns the bits.
void test_column_major(const GridView& grid, const FreeRule& rule, std::uint64_t* bits,
                       std::size_t word_stride) {
  constexpr std::size_t piece_words = 32;
  constexpr std::size_t piece_rows = piece_words * word_bits;
  std::array<std::uint64_t, piece_words * word_bits> piece;
  std::array<std::uint64_t, word_bits> square;
  const GridView turned{grid.data, grid.type,          grid.columns,
                        grid.rows, grid.column_stride, grid.row_stride};
  for (std::size_t top = 0; top < grid.rows; top += piece_rows) {
    for (std::size_t left = 0; left < grid.columns; left += word_bits) {
      GridView part =
          grid_rows(turned, left, std::min<std::size_t>(word_bits, grid.columns - left));
      part.data = static_cast<const char*>(part.data) + top * element_size(grid.type);
      part.columns = std::min(piece_rows, grid.rows - top);
      test_adjacent(part, rule, piece.data(), piece_words);
      for (std::size_t first = 0; first < part.columns; first += word_bits) {
        for (std::size_t column = 0; column < word_bits; ++column) {
          square[column] = column < part.rows ? piece[column * piece_words + first / word_bits] : 0;
        }
        GRIDSOLVE_KERNEL(transpose_bits)(square.data());
        const std::size_t rows = std::min<std::size_t>(word_bits, part.columns - first);
        for (std::size_t row = 0; row < rows; ++row) {
          bits[(top + first + row) * word_stride + left / word_bits] = square[row];
        }
      }
    }
  }
}

/// Copies pieces of each row so that their values are adjacent.
template <class T>
void test_scattered(const GridView& grid, const FreeRule& rule, std::uint64_t* bits,
                    std::size_t word_stride) {
  std::array<T, 16 * word_bits> piece;
  for (std::size_t row = 0; row < grid.rows; ++row) {
    for (std::size_t left = 0; left < grid.columns; left += piece.size()) {
      const std::size_t count = std::min(piece.size(), grid.columns - left);
      for (std::size_t index = 0; index < count; ++index) {
        piece[index] = element_at<T>(grid, row, left + index);
      }
      test_adjacent(grid_view(piece.data(), 1, count), rule,
                    bits + row * word_stride + left / word_bits, 0);
    }
  }
}

}  // namespace

void write_free_bits(const GridView& grid, const FreeRule& rule, std::uint64_t* bits,
                     std::size_t word_stride) {
  if (rule.threshold && !rule.values.empty()) {
    throw Error("a threshold and a list of free values exclude each other; give one of them");
  }
  if (rule.threshold && std::isnan(*rule.threshold)) {
    throw Error("the threshold is NaN; give a number");
  }
  const auto size = static_cast<std::ptrdiff_t>(element_size(grid.type));
  if (grid.column_stride == size || grid.columns == 1) {
    test_adjacent(grid, rule, bits, word_stride);
  } else if (grid.row_stride == size && grid.rows > 1) {
    test_column_major(grid, rule, bits, word_stride);
  } else {
    visit_element_type(grid.type, [&](auto zero) {
      test_scattered<decltype(zero)>(grid, rule, bits, word_stride);
    });
  }
}

BitMask free_bits(const GridView& grid, const FreeRule& rule, const Execution& execution) {
  BitMask mask(grid.rows, grid.columns);
  if (grid.columns == 0) return mask;
  // Whole squares of bits keep a column-major grid fast.
  const std::size_t task_rows = words_for(cells_per_task / grid.columns + 1) * word_bits;
  parallel_for((grid.rows + task_rows - 1) / task_rows, execution, [&](std::size_t task, unsigned) {
    const std::size_t first = task * task_rows;
    write_free_bits(grid_rows(grid, first, std::min(task_rows, grid.rows - first)), rule,
                    mask.row(first), mask.words_per_row());
  });
  return mask;
}

}  // namespace gridsolve
