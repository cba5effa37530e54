// The recurrence once more, on 16-bit integers, of which a vector holds four times as many. Costs
// are rounded down, sums stop at the largest integer, and a strip takes every column that any of
// its rows may use. So no total comes out too high.

#include <hwy/highway.h>

#include <array>

#include "series/kernels/vectors.hpp"

namespace gridsolve::series::GRIDSOLVE_TARGET {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using LevelTag = hn::CappedTag<std::int16_t, 4 * lanes>;
using SumTag = hn::RebindToUnsigned<LevelTag>;
using Sums = hn::Vec<SumTag>;
constexpr std::int64_t narrow_lanes = hn::MaxLanes(LevelTag());
constexpr std::uint16_t unreached = 0xFFFF;

template <bool one_feature, int height>
HWY_INLINE void sweep_sketch_strip(const SketchPairing& pairing, std::int64_t row,
                                   std::uint16_t* sums) {
  const std::int64_t features = one_feature ? 1 : pairing.features;
  const std::int16_t* const down = pairing.down + row * features * narrow_lanes;
  const Range columns = Range{row + pairing.band.begin, row + height - 1 + pairing.band.end}.within(
      {0, pairing.columns});
  Sums above_left = hn::LoadU(SumTag(), sums + (columns.begin - 1) * narrow_lanes);
  std::array<Sums, height> left;
  UNROLLED for (int i = 0; i < height; ++i) left[i] = hn::Set(SumTag(), unreached);
  hn::StoreU(left[0], SumTag(), sums + (columns.begin - 1) * narrow_lanes);
  for (std::int64_t column = columns.begin; column < columns.end; ++column) {
    const auto cost_of = [&](int i, std::int64_t feature) {
      const auto difference = hn::Sub(
          hn::LoadU(LevelTag(), pairing.across + (column * features + feature) * narrow_lanes),
          hn::LoadU(LevelTag(), down + (i * features + feature) * narrow_lanes));
      return hn::BitCast(SumTag(), hn::MulHigh(difference, difference));
    };
    std::array<Sums, height> costs;
    UNROLLED for (int i = 0; i < height; ++i) costs[i] = cost_of(i, 0);
    for (std::int64_t feature = 1; feature < features; ++feature) {
      // Wrapping around only lowers a cost, and is quicker than stopping.
      UNROLLED for (int i = 0; i < height; ++i) costs[i] = hn::Add(costs[i], cost_of(i, feature));
    }
    Sums diagonal = above_left;
    Sums up = above_left = hn::LoadU(SumTag(), sums + column * narrow_lanes);
    UNROLLED for (int i = 0; i < height; ++i) {
      up = hn::SaturatedAdd(hn::Min(hn::Min(diagonal, left[i]), up), costs[i]);
      diagonal = left[i];
      left[i] = up;
    }
    hn::StoreU(up, SumTag(), sums + column * narrow_lanes);
  }
}

template <bool one_feature>
void sweep_sketch_strips(const SketchPairing pairing, std::uint16_t* sums) {
  hn::StoreU(hn::Zero(SumTag()), SumTag(), sums - narrow_lanes);
  for (std::int64_t column = 0; column < pairing.columns; ++column) {
    hn::StoreU(hn::Set(SumTag(), unreached), SumTag(), sums + column * narrow_lanes);
  }
  std::int64_t row = 0;
  for (; row + strip_height <= pairing.rows; row += strip_height) {
    sweep_sketch_strip<one_feature, strip_height>(pairing, row, sums);
  }
  for (; row < pairing.rows; ++row) sweep_sketch_strip<one_feature, 1>(pairing, row, sums);
}

}  // namespace

int sketch_lanes() {
  return narrow_lanes;
}

void sweep_sketches(const SketchPairing& pairing, std::uint16_t* sums) {
  (pairing.features == 1 ? sweep_sketch_strips<true> : sweep_sketch_strips<false>)(pairing, sums);
}

}  // namespace gridsolve::series::GRIDSOLVE_TARGET
