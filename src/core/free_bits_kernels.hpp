#pragma once

#include <cstddef>
#include <cstdint>

#include "core/simd.hpp"
#include "gridsolve/grid.hpp"

namespace gridsolve {

/// One pass of a free rule: whether values lie inside, or outside, a closed range. NaN does
/// neither.
struct RangeTest {
  enum class Combine { assign, either, both };

  /// For integers, the range's first value and its length less one, in wrapping arithmetic.
  std::uint64_t first = 0;
  std::uint64_t span = 0;
  /// For floats, the range's ends.
  double low = 0;
  double high = 0;
  bool outside = false;
  /// How the result joins the bits that are already there.
  Combine combine = Combine::assign;
};

GRIDSOLVE_DECLARE_KERNELS(
    /// Tests a grid whose values are adjacent within each row.
    void test_range(const GridView& grid, const RangeTest& test, std::uint64_t* bits,
                    std::size_t word_stride);
    /// Mirrors a square of 64 x 64 bits in its diagonal.
    void transpose_bits(std::uint64_t* square);)

}  // namespace gridsolve
