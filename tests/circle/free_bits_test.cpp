#include "core/free_bits.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>
#include <vector>

#include "core/elements.hpp"
#include "core/random.hpp"
#include "gridsolve/error.hpp"
#include "support/simd_targets.hpp"

namespace gridsolve {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

bool is_free_by(const FreeRule& rule, double value) {
  if (std::isnan(value) || value == rule.no_data) return false;
  bool free = value != 0;
  if (rule.threshold) free = value >= *rule.threshold;
  if (!rule.values.empty()) free = std::count(rule.values.begin(), rule.values.end(), value) > 0;
  return free != rule.invert;
}

FreeRule random_rule(Random& random) {
  constexpr std::array<double, 11> numbers{0,   1,   2,      1.5,       -1,      -128,
                                           255, 256, 0x1p70, -infinity, infinity};
  const auto number = [&] { return numbers[random.below(numbers.size())]; };
  FreeRule rule{.invert = random.below(2) == 0};
  const std::uint32_t kind = random.below(3);
  if (kind == 0) rule.threshold = number();
  if (kind == 1) rule.values = {number(), number()};
  if (random.below(3) == 0) rule.no_data = random.below(4) == 0 ? NAN : number();
  return rule;
}

std::vector<std::uint64_t> random_values(Random& random, ElementType type, std::size_t count) {
  std::vector<std::uint64_t> words((count * element_size(type) + 7) / 8);
  visit_element_type(type, [&](auto zero) {
    using T = decltype(zero);
    using Limits = std::numeric_limits<T>;
    const std::array<T, 8> values{0,
                                  1,
                                  2,
                                  static_cast<T>(-1),
                                  Limits::lowest(),
                                  Limits::max(),
                                  Limits::infinity(),
                                  Limits::quiet_NaN()};
    for (std::size_t index = 0; index < count; ++index) {
      std::memcpy(reinterpret_cast<char*>(words.data()) + index * sizeof(T),
                  &values[random.below(values.size())], sizeof(T));
    }
  });
  return words;
}

/// The same values by rows, by columns, mirrored, upside down, or every other one.
GridView random_layout(Random& random, GridView grid) {
  const std::uint32_t layout = random.below(5);
  if (layout == 1) {
    std::swap(grid.rows, grid.columns);
    std::swap(grid.row_stride, grid.column_stride);
  } else if (layout == 2) {
    grid.data = static_cast<const char*>(grid.data) + grid.row_stride - grid.column_stride;
    grid.column_stride = -grid.column_stride;
  } else if (layout == 3) {
    grid.data = grid_rows(grid, grid.rows - 1, 1).data;
    grid.row_stride = -grid.row_stride;
  } else if (layout == 4) {
    grid.columns = (grid.columns + 1) / 2;
    grid.column_stride *= 2;
  }
  return grid;
}

TEST(FreeBits, EveryTypeLayoutAndRuleMatchesThePlainTest) {
  for (int seed = 0; seed < 1000; ++seed) {
    Random random(3, seed);
    const auto type = static_cast<ElementType>(seed % 10);
    const std::size_t columns = 1 + random.below(seed % 7 == 0 ? 2500 : seed % 3 == 0 ? 8 : 140);
    const std::size_t rows = 1 + random.below(columns > 140 ? 3 : 80);
    const std::vector<std::uint64_t> values = random_values(random, type, rows * columns);
    const auto size = static_cast<std::ptrdiff_t>(element_size(type));
    const GridView grid = random_layout(
        random,
        {values.data(), type, rows, columns, size * static_cast<std::ptrdiff_t>(columns), size});
    const FreeRule rule = random_rule(random);
    BitMask expected(0, grid.columns);
    for (std::size_t row = 0; row < grid.rows; ++row) {
      expected.append_rows();
      for (std::size_t column = 0; column < grid.columns; ++column) {
        expected.set_free(row, column, is_free_by(rule, element_as_double(grid, row, column)));
      }
    }
    test::for_each_simd_target([&] { ASSERT_TRUE(free_bits(grid, rule) == expected) << seed; });
  }
}

TEST(FreeBits, NumbersAreRoundedAsAFloat32GridHoldsThem) {
  const std::array<float, 3> values{0.7F, 0.6F, 0.8F};
  std::uint64_t bits = ~std::uint64_t{0};
  write_free_bits(grid_view(values.data(), 1, values.size()), {.threshold = 0.7}, &bits, 0);
  EXPECT_EQ(bits, 0b101U);
  write_free_bits(grid_view(values.data(), 1, values.size()), {.values = {0.6}}, &bits, 0);
  EXPECT_EQ(bits, 0b010U);
}

TEST(FreeBits, RulesWithNoMeaningAreRefused) {
  const std::uint8_t value = 1;
  EXPECT_THROW((void)free_bits(grid_view(&value, 1, 1), {.threshold = 1, .values = {1}}), Error);
  EXPECT_THROW((void)free_bits(grid_view(&value, 1, 1), {.threshold = NAN}), Error);
}

TEST(BitMask, ComparesCellsAndNotSpareBits) {
  BitMask mask(2, 65);
  mask.row(1)[1] = 0b10;
  EXPECT_TRUE(mask == BitMask(2, 65));
  mask.set_free(1, 64);
  EXPECT_FALSE(mask == BitMask(2, 65));
}

TEST(BitMask, RefusesToGrowPastItsLimits) {
  EXPECT_THROW(BitMask(1'000'000, 1'000'000), Error);
  BitMask mask(1, 1'000'000);
  EXPECT_THROW(mask.reserve_rows(1'000'000), Error);
  EXPECT_THROW(mask.append_rows(SIZE_MAX), Error);
  EXPECT_EQ(mask.rows(), 1U);
}

}  // namespace
}  // namespace gridsolve
