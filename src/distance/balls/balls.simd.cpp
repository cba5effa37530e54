#include "distance/balls/kernels.hpp"
#include "distance/pass/lanes.hpp"

namespace gridsolve::distance::GRIDSOLVE_TARGET {
namespace {

template <class T>
HWY_INLINE hn::Mask<Tag<T>> first_lanes(std::size_t count) {
  return hn::FirstN(Tag<T>(), HWY_MIN(count, std::size_t{lanes<T>}));
}

template <class T>
std::size_t keep_reaching_as(const T* balls, const BallList list, const Bounds bounds,
                             const double* weights, T* kept, std::size_t kept_pitch) {
  const Tag<T> d;
  const hn::RebindToUnsigned<Tag<T>> bits;
  const T own_weights[] = {static_cast<T>(weights[0]), static_cast<T>(weights[1]),
                           static_cast<T>(weights[2])};
  std::size_t count = 0;
  for (std::size_t first = 0; first < list.count; first += lanes<T>) {
    Vector<T> fields[4];
    for (int field = 0; field < 4; ++field)
      fields[field] = hn::LoadU(d, balls + field * list.pitch + first);
    auto way = hn::Zero(d);
    for (int axis = 0; axis < 3; ++axis) {
      const auto nearest = hn::Min(hn::Max(fields[axis], splat<T>(bounds.low.along[axis])),
                                   splat<T>(bounds.high.along[axis]));
      way = hn::Add(way, weighted_square(own_weights[axis], hn::Sub(nearest, fields[axis])));
    }
    const auto reaching = hn::And(hn::Lt(way, fields[3]), first_lanes<T>(list.count - first));
    for (int field = 0; field < 4; ++field) {
      const auto chosen =
          hn::Compress(hn::BitCast(bits, fields[field]), hn::RebindMask(bits, reaching));
      hn::StoreU(hn::BitCast(d, chosen), d, kept + field * kept_pitch + count);
    }
    count += hn::CountTrue(d, reaching);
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
