#include "distance/balls/kernels.hpp"
#include "distance/pass/lanes.hpp"

namespace gridsolve::distance::GRIDSOLVE_TARGET {
namespace {

/// At most eight lanes of 32 bits, so that `Moves` stays small.
template <class T>
using ShortTag = hn::CappedTag<T, 32 / sizeof(T)>;

template <class D>
HWY_INLINE unsigned bits_of(D d, hn::Mask<D> mask) {
  std::uint8_t bits[8] = {};
  hn::StoreMaskBits(d, mask, bits);
  return bits[0];
}

/// For each mask, the 32-bit lanes that bring its values to the front. Highway 1.0's `Compress`
/// would do, but GCC copies its table on every call.
template <class T>
struct Moves {
  static constexpr int width = static_cast<int>(hn::MaxLanes(ShortTag<T>()));
  static constexpr int parts = sizeof(T) / 4;

  alignas(32) std::int32_t from[1 << width][width * parts] = {};

  constexpr Moves() {
    for (int mask = 0; mask < 1 << width; ++mask) {
      for (int lane = 0, count = 0; lane < width * parts; ++lane) {
        if (((mask >> (lane / parts)) & 1) != 0) from[mask][count++] = lane;
      }
    }
  }
};

template <class T>
std::size_t keep_reaching_as(const T* balls, const BallList list, const Bounds bounds,
                             const double* weights, T* kept, std::size_t kept_pitch) {
  static constexpr Moves<T> moves;
  constexpr std::size_t width = Moves<T>::width;
  const ShortTag<T> d;
  const hn::Repartition<std::int32_t, ShortTag<T>> parts;
  const auto all = [&](auto value) { return hn::Set(d, static_cast<T>(value)); };
  const hn::Vec<ShortTag<T>> factors[] = {all(weights[0]), all(weights[1]), all(weights[2])};
  std::size_t count = 0;
  for (std::size_t first = 0; first < list.count; first += width) {
    hn::Vec<ShortTag<T>> fields[4];
    for (int field = 0; field < 4; ++field)
      fields[field] = hn::LoadU(d, balls + field * list.pitch + first);
    auto way = hn::Zero(d);
    for (int axis = 0; axis < 3; ++axis) {
      const auto nearest =
          hn::Min(hn::Max(fields[axis], all(bounds.low.along[axis])), all(bounds.high.along[axis]));
      const auto offsets = hn::Sub(nearest, fields[axis]);
      way = hn::Add(way, hn::Mul(factors[axis], hn::Mul(offsets, offsets)));
    }
    const unsigned reaching =
        bits_of(d, hn::Lt(way, fields[3])) & ((1U << HWY_MIN(list.count - first, width)) - 1);
    const auto move = hn::SetTableIndices(parts, moves.from[reaching]);
    for (int field = 0; field < 4; ++field) {
      const auto chosen = hn::TableLookupLanes(hn::BitCast(parts, fields[field]), move);
      hn::StoreU(hn::BitCast(d, chosen), d, kept + field * kept_pitch + count);
    }
    count += hwy::PopCount(reaching);
  }
  return count;
}

template <class T>
double holder_of(const T* balls, const BallList& list, Point point, const double* weights) {
  const Tag<T> d;
  const T* squared = balls + 3 * list.pitch;
  for (std::size_t first = 0; first < list.count; first += lanes<T>) {
    auto way = hn::Zero(d);
    for (int axis = 0; axis < 3; ++axis) {
      const auto offsets =
          hn::Sub(hn::LoadU(d, balls + axis * list.pitch + first), splat<T>(point.along[axis]));
      way = hn::Add(way, weighted_square(static_cast<T>(weights[axis]), offsets));
    }
    const std::intptr_t lane = hn::FindFirstTrue(d, hn::Lt(way, hn::LoadU(d, squared + first)));
    if (lane >= 0) return first + lane < list.count ? squared[first + lane] : 0;
  }
  return 0;
}

}  // namespace

// Let the neighbour along an axis have a squared radius that is larger by w + g, where w is the
// axis's weight. Its ball then holds each cell of this one that lies at most g / 2w steps away
// along that axis. A cell that no neighbour holds is farther than that along every axis at once,
// and if that is outside this ball, there is no such cell.
int find_needed(const Surroundings& around, int count, const Spacing& spacing, int* columns) {
  const Tag<double> d;
  const double* own = around.rows[1][1];
  const double* before[] = {own - 1, around.rows[1][0], around.rows[0][1]};
  const double* after[] = {own + 1, around.rows[1][2], around.rows[2][1]};
  const double weights[] = {spacing.x_weight, spacing.y_weight, spacing.z_weight};
  const double halves[] = {0.5 / weights[0], 0.5 / weights[1], 0.5 / weights[2]};
  // Half a unit keeps a whole quotient from being rounded down.
  const double nudge = spacing.whole ? 0.5 : 0;
  int found = 0;
  for (int first = 0; first < count; first += lanes<double>) {
    const auto squared = hn::LoadU(d, own + first);
    auto way = hn::Zero(d);
    for (int axis = 0; axis < 3; ++axis) {
      const auto larger =
          hn::Max(hn::LoadU(d, before[axis] + first), hn::LoadU(d, after[axis] + first));
      const auto gain = hn::Add(hn::Sub(larger, squared), splat(weights[axis] + nudge));
      const auto steps = hn::Max(hn::Floor(hn::Mul(gain, splat(halves[axis]))), hn::Zero(d));
      way = hn::Add(way, weighted_square(weights[axis], steps));
    }
    for (unsigned bits = bits_of(d, hn::Lt(way, squared)); bits != 0; bits &= bits - 1) {
      columns[found] = first + static_cast<int>(hwy::Num0BitsBelowLS1Bit_Nonzero32(bits));
      if (columns[found] < count) ++found;
    }
  }
  return found;
}

std::size_t keep_reaching(const BallList& balls, const Bounds& bounds, const double* weights,
                          const BallList& kept) {
  return with_values(balls.values, [&]<class T>(T* values) {
    return keep_reaching_as(values, balls, bounds, weights, static_cast<T*>(kept.values.data),
                            kept.pitch);
  });
}

void find_holders(const BallList& balls, const Point* points, int count, const double* weights,
                  double* squared) {
  with_values(balls.values, [&](auto* values) {
    for (int point = 0; point < count; ++point)
      squared[point] = holder_of(values, balls, points[point], weights);
  });
}

}  // namespace gridsolve::distance::GRIDSOLVE_TARGET
