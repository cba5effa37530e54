#pragma once

// For *.simd.cpp files only: vectors of the int32 or double values in a `RowView`.

#include <hwy/highway.h>

#include <cstdint>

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

}  // namespace gridsolve::distance::GRIDSOLVE_TARGET
