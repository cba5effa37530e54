#pragma once

#include <string_view>
#include <vector>

namespace gridsolve {

enum class SimdTarget { baseline, avx2, avx512 };

[[nodiscard]] std::string_view simd_target_name(SimdTarget target);

/// The targets that this build and this processor both have, narrowest first.
[[nodiscard]] std::vector<SimdTarget> supported_simd_targets();

/// The target that kernels run on. Throws `Error` if GRIDSOLVE_SIMD names one that cannot run.
[[nodiscard]] SimdTarget active_simd_target();

/// Switches all later calls to a supported target. For tests and benchmarks.
void force_simd_target(SimdTarget target);

/// The vector width of the kernels that really run, which shows that the choice took effect.
[[nodiscard]] int active_vector_bytes();

}  // namespace gridsolve

// A *.simd.cpp file is compiled once per target, with GRIDSOLVE_TARGET as the name of the namespace
// that holds its functions. A header declares them with GRIDSOLVE_DECLARE_KERNELS(declarations),
// and GRIDSOLVE_KERNEL(function) is the active target's copy.
//
// Such a file must not leave out-of-line copies of shared inline code, such as std::vector's: the
// linker could hand its AVX-512 copy to a baseline caller. tests/core/kernel_symbols.cmake checks.
#ifdef GRIDSOLVE_X86
#define GRIDSOLVE_DECLARE_KERNELS(...) \
  namespace baseline {                 \
  __VA_ARGS__                          \
  }                                    \
  namespace avx2 {                     \
  __VA_ARGS__                          \
  }                                    \
  namespace avx512 {                   \
  __VA_ARGS__                          \
  }
#define GRIDSOLVE_KERNEL(function)                                                          \
  (::gridsolve::active_simd_target() == ::gridsolve::SimdTarget::avx512 ? &avx512::function \
   : ::gridsolve::active_simd_target() == ::gridsolve::SimdTarget::avx2 ? &avx2::function   \
                                                                        : &baseline::function)
#else
#define GRIDSOLVE_DECLARE_KERNELS(...) \
  namespace baseline {                 \
  __VA_ARGS__                          \
  }
#define GRIDSOLVE_KERNEL(function) (&baseline::function)
#endif
