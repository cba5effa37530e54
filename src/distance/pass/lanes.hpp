#pragma once

// For *.simd.cpp files only: vectors of the int32 or double values in `Lengths`.

#include <hwy/highway.h>

#include <cmath>
#include <cstdint>

#include "distance/pass/lengths.hpp"

namespace gridsolve::distance::GRIDSOLVE_TARGET {

namespace hn = hwy::HWY_NAMESPACE;

template <class T>
using Tag = hn::CappedTag<T, 16>;
template <class T>
using Vector = hn::Vec<Tag<T>>;
template <class T>
inline constexpr int lanes = static_cast<int>(hn::MaxLanes(Tag<T>()));

template <class T>
HWY_INLINE Vector<T> splat(T value) {
  return hn::Set(Tag<T>(), value);
}

/// The numbers from `first` up.
template <class T>
HWY_INLINE Vector<T> counting_from(int first) {
  return hn::Add(hn::Iota(Tag<T>(), 0), splat<T>(first));
}

template <class T>
HWY_INLINE Vector<T> weighted_square(T weight, Vector<T> offsets) {
  return hn::Mul(splat(weight), hn::Mul(offsets, offsets));
}

template <class T>
HWY_INLINE Vector<T> no_mark() {
  if constexpr (sizeof(T) == sizeof(double)) {
    return splat<T>(INFINITY);
  } else {
    return splat(narrow_limit);
  }
}

/// Calls `work` with a pointer of the type that `lengths` holds.
template <class Work>
HWY_INLINE auto with_values(Lengths lengths, const Work& work) {
  return lengths.narrow ? work(static_cast<std::int32_t*>(lengths.data))
                        : work(static_cast<double*>(lengths.data));
}

}  // namespace gridsolve::distance::GRIDSOLVE_TARGET
