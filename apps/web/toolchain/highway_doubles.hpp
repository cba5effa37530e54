#pragma once

// WebAssembly has vectors of doubles, but Highway 1.0.3 lacks their arithmetic. The page's build
// puts this header in front of every kernel, so that the kernels need not know.

#include <hwy/highway.h>

#if __clang_major__ < 19
#error "older Clang miscompiles WebAssembly SIMD; build with scripts/web.sh, which picks Clang 19"
#endif

#if HWY_TARGET == HWY_WASM && !HWY_HAVE_FLOAT64

namespace hwy::HWY_NAMESPACE {

template <size_t N>
HWY_API Vec128<double, N> Set(Simd<double, N, 0>, double value) {
  return {wasm_f64x2_splat(value)};
}

// Highway's own compiles for doubles, but converts the lane's bits as an integer.
template <size_t N>
HWY_API double GetLane(Vec128<double, N> values) {
  return wasm_f64x2_extract_lane(values.raw, 0);
}

template <size_t N>
HWY_API Vec128<float, N> DemoteTo(Simd<float, N, 0>, Vec128<double, N> values) {
  return {wasm_f32x4_demote_f64x2_zero(values.raw)};
}

#define GRIDSOLVE_ON_ONE(name, instruction)                  \
  template <size_t N>                                        \
  HWY_API Vec128<double, N> name(Vec128<double, N> values) { \
    return {wasm_f64x2_##instruction(values.raw)};           \
  }

GRIDSOLVE_ON_ONE(Abs, abs)
GRIDSOLVE_ON_ONE(Sqrt, sqrt)
GRIDSOLVE_ON_ONE(Ceil, ceil)
GRIDSOLVE_ON_ONE(Floor, floor)

#define GRIDSOLVE_ON_TWO(Result, name, instruction)                          \
  template <size_t N>                                                        \
  HWY_API Result<double, N> name(Vec128<double, N> a, Vec128<double, N> b) { \
    return {wasm_f64x2_##instruction(a.raw, b.raw)};                         \
  }

GRIDSOLVE_ON_TWO(Vec128, operator+, add)
GRIDSOLVE_ON_TWO(Vec128, operator-, sub)
GRIDSOLVE_ON_TWO(Vec128, operator*, mul)
GRIDSOLVE_ON_TWO(Vec128, operator/, div)
GRIDSOLVE_ON_TWO(Vec128, Min, pmin)
GRIDSOLVE_ON_TWO(Vec128, Max, pmax)
GRIDSOLVE_ON_TWO(Mask128, operator==, eq)
GRIDSOLVE_ON_TWO(Mask128, operator!=, ne)
GRIDSOLVE_ON_TWO(Mask128, operator>, gt)
GRIDSOLVE_ON_TWO(Mask128, operator<=, le)
GRIDSOLVE_ON_TWO(Mask128, operator>=, ge)

#undef GRIDSOLVE_ON_ONE
#undef GRIDSOLVE_ON_TWO

}  // namespace hwy::HWY_NAMESPACE

#endif
