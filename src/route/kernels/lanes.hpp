#pragma once

// The few operations on vectors of doubles that the kernels need. For *.simd.cpp files only.

#include <hwy/highway.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

// Arrays of vectors stay in registers only if every loop over them is unrolled.
#define UNROLLED _Pragma("GCC unroll 16")

namespace gridsolve::route::GRIDSOLVE_TARGET {

inline constexpr double infinity = __builtin_inf();
inline constexpr int transposed_ticks = 4;

#if HWY_HAVE_FLOAT64 && HWY_TARGET != HWY_SCALAR && !defined(__ARM_FEATURE_SVE) && \
    !HWY_HAVE_SCALABLE

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::ScalableTag<double>;
using Doubles = hn::Vec<Tag>;
inline constexpr int lanes = static_cast<int>(hn::MaxLanes(Tag()));

HWY_INLINE Doubles splat(double value) {
  return hn::Set(Tag(), value);
}
HWY_INLINE Doubles load(const double* from) {
  return hn::LoadU(Tag(), from);
}
HWY_INLINE void store(Doubles values, double* to) {
  hn::StoreU(values, Tag(), to);
}
/// `b` if either is NaN.
HWY_INLINE Doubles lesser(Doubles a, Doubles b) {
  return HWY_ARCH_X86 ? hn::Min(a, b) : hn::IfThenElse(hn::Lt(a, b), a, b);
}
/// A sign of 1 or -1 leaves the product exact, so fusing changes no bit.
HWY_INLINE Doubles add_signed(Doubles sum, Doubles value, Doubles sign) {
  return hn::MulAdd(value, sign, sum);
}
/// Keeps a loaded vector in a register. The compiler would load it again for each use.
HWY_INLINE Doubles kept_in_register(Doubles values) {
#if HWY_ARCH_X86
  asm("" : "+v"(values.raw));
#endif
  return values;
}
HWY_INLINE Doubles greater(Doubles a, Doubles b) {
  return hn::Max(a, b);
}
HWY_INLINE Doubles magnitude(Doubles values) {
  return hn::Abs(values);
}
HWY_INLINE Doubles square_root(Doubles values) {
  return hn::Sqrt(values);
}

HWY_INLINE Doubles where_less(Doubles a, Doubles b, Doubles yes, Doubles no) {
  return hn::IfThenElse(hn::Lt(a, b), yes, no);
}

template <class Mask>
HWY_INLINE unsigned bits_of(Mask mask) {
#if HWY_ARCH_X86 && HWY_MAX_BYTES == 32
  // Going through bytes adds two instructions, which the kernels that record choices feel.
  return static_cast<unsigned>(_mm256_movemask_pd(hn::VecFromMask(Tag(), mask).raw));
#else
  std::array<std::uint8_t, 8> bits;
  hn::StoreMaskBits(Tag(), mask, bits.data());
  return bits[0];
#endif
}
HWY_INLINE unsigned equal_bits(Doubles a, Doubles b) {
  return bits_of(hn::Eq(a, b));
}
HWY_INLINE unsigned less_bits(Doubles a, Doubles b) {
  return bits_of(hn::Lt(a, b));
}

HWY_INLINE double first_lane(Doubles values) {
  return hn::GetLane(values);
}

/// One vector's worth of `low` followed by `high`, from lane `first` on.
template <int first>
HWY_INLINE Doubles splice(Doubles low, Doubles high) {
  if constexpr (first != 1) static_assert(first == lanes - 1);
#if HWY_MAX_BYTES == 64
  // Highway 1.0 shifts only within 128-bit blocks.
  const __m512i joined = _mm512_maskz_alignr_epi64(0xFF, _mm512_castpd_si512(high.raw),
                                                   _mm512_castpd_si512(low.raw), first);
  return {_mm512_castsi512_pd(joined)};
#elif HWY_MAX_BYTES == 32
  const Doubles middle = hn::ConcatLowerUpper(Tag(), high, low);
  return hn::CombineShiftRightBytes<sizeof(double)>(Tag(), first == 1 ? middle : high,
                                                    first == 1 ? low : middle);
#else
  return hn::CombineShiftRightBytes<sizeof(double)>(Tag(), high, low);
#endif
}

template <class Narrow>
HWY_INLINE Doubles widen(Narrow values) {
  if constexpr (std::is_same_v<Narrow, Doubles>) {
    return values;
  } else {
    return hn::PromoteTo(Tag(), values);
  }
}

template <class T>
HWY_INLINE Doubles load_widened(const T* from) {
  return widen(hn::LoadU(hn::Rebind<T, Tag>(), from));
}

/// Fills each 128-bit block from an address of its own, `stride` bytes after the one before.
template <class D>
HWY_INLINE hn::Vec<D> load_blocks(D tag, const char* from, std::ptrdiff_t stride) {
  constexpr std::ptrdiff_t blocks = hn::MaxLanes(D()) * sizeof(hn::TFromD<D>) / 16;
  if constexpr (blocks <= 1) {
    return hn::LoadU(tag, reinterpret_cast<const hn::TFromD<D>*>(from));
  } else {
    const hn::Half<D> half;
    return hn::Combine(tag, load_blocks(half, from + blocks / 2 * stride, stride),
                       load_blocks(half, from, stride));
  }
}

/// Transposes four adjacent values from each of `lanes` rows: a vector per tick, a lane per row.
/// Loading by blocks leaves only the cheap shuffles, those within a block.
template <class T>
HWY_INLINE std::array<Doubles, transposed_ticks> load_transposed(const char* from,
                                                                 std::ptrdiff_t stride) {
  const hn::Rebind<T, Tag> narrow;
  if constexpr (sizeof(T) == sizeof(double) || lanes == 2) {
    const auto pairs = [&](std::ptrdiff_t offset) {
      return widen(load_blocks(narrow, from + offset, 2 * stride));
    };
    constexpr std::ptrdiff_t later = 2 * sizeof(T);
    const Doubles even = pairs(0), odd = pairs(stride);
    const Doubles later_even = pairs(later), later_odd = pairs(later + stride);
    return {hn::InterleaveLower(Tag(), even, odd), hn::InterleaveUpper(Tag(), even, odd),
            hn::InterleaveLower(Tag(), later_even, later_odd),
            hn::InterleaveUpper(Tag(), later_even, later_odd)};
  } else {
    const auto rows = [&](int row) { return load_blocks(narrow, from + row * stride, 4 * stride); };
    const auto row0 = rows(0), row1 = rows(1), row2 = rows(2), row3 = rows(3);
    const auto early_even = hn::InterleaveLower(narrow, row0, row2);
    const auto early_odd = hn::InterleaveLower(narrow, row1, row3);
    const auto late_even = hn::InterleaveUpper(narrow, row0, row2);
    const auto late_odd = hn::InterleaveUpper(narrow, row1, row3);
    return {widen(hn::InterleaveLower(narrow, early_even, early_odd)),
            widen(hn::InterleaveUpper(narrow, early_even, early_odd)),
            widen(hn::InterleaveLower(narrow, late_even, late_odd)),
            widen(hn::InterleaveUpper(narrow, late_even, late_odd))};
  }
}

#else

// Highway 1.0 has no doubles for WebAssembly. The compiler's own vectors serve there, and wherever
// else Highway has no vectors of doubles of a fixed size.
inline constexpr int lanes = 2;
using Doubles = double __attribute__((vector_size(lanes * sizeof(double))));

HWY_INLINE Doubles splat(double value) {
  return Doubles{value, value};
}
HWY_INLINE Doubles load(const double* from) {
  return Doubles{from[0], from[1]};
}
HWY_INLINE void store(Doubles values, double* to) {
  __builtin_memcpy(to, &values, sizeof values);
}
HWY_INLINE Doubles lesser(Doubles a, Doubles b) {
  return a < b ? a : b;
}
HWY_INLINE Doubles add_signed(Doubles sum, Doubles value, Doubles sign) {
  return sum + value * sign;
}
HWY_INLINE Doubles kept_in_register(Doubles values) {
  return values;
}
HWY_INLINE Doubles greater(Doubles a, Doubles b) {
  return a > b ? a : b;
}

HWY_INLINE Doubles magnitude(Doubles values) {
  return Doubles{__builtin_fabs(values[0]), __builtin_fabs(values[1])};
}

HWY_INLINE Doubles square_root(Doubles values) {
  return Doubles{__builtin_sqrt(values[0]), __builtin_sqrt(values[1])};
}

HWY_INLINE Doubles where_less(Doubles a, Doubles b, Doubles yes, Doubles no) {
  return a < b ? yes : no;
}

HWY_INLINE unsigned equal_bits(Doubles a, Doubles b) {
  const auto equal = a == b;
  return static_cast<unsigned>((equal[0] & 1) | (equal[1] & 2));
}

HWY_INLINE unsigned less_bits(Doubles a, Doubles b) {
  const auto less = a < b;
  return static_cast<unsigned>((less[0] & 1) | (less[1] & 2));
}

HWY_INLINE double first_lane(Doubles values) {
  return values[0];
}

template <int first>
HWY_INLINE Doubles splice(Doubles low, Doubles high) {
  return Doubles{low[first], high[0]};
}

template <class T>
HWY_INLINE Doubles load_widened(const T* from) {
  return Doubles{static_cast<double>(from[0]), static_cast<double>(from[1])};
}

template <class T>
HWY_INLINE std::array<Doubles, transposed_ticks> load_transposed(const char* from,
                                                                 std::ptrdiff_t stride) {
  const auto* upper = reinterpret_cast<const T*>(from);
  const auto* lower = reinterpret_cast<const T*>(from + stride);
  const auto at = [&](int tick) {
    return Doubles{static_cast<double>(upper[tick]), static_cast<double>(lower[tick])};
  };
  return {at(0), at(1), at(2), at(3)};
}

#endif

HWY_INLINE Doubles lane_numbers() {
  static constexpr std::array<double, 8> numbers{0, 1, 2, 3, 4, 5, 6, 7};
  return load(numbers.data());
}

HWY_INLINE Doubles where_within(Doubles at, Doubles begin, Doubles end, Doubles yes, Doubles no) {
  return where_less(at, begin, no, where_less(at, end, yes, no));
}

/// Whether no lane is NaN or minus infinity.
HWY_INLINE bool is_sound(Doubles values) {
  return less_bits(splat(-infinity), values) == (1U << lanes) - 1;
}

/// Asks for a line in the second-level cache. The address need not be valid.
HWY_INLINE void prefetch(const char* address) {
  __builtin_prefetch(address, 0, 2);
}

}  // namespace gridsolve::route::GRIDSOLVE_TARGET
