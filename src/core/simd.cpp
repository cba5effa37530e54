#include "core/simd.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <atomic>
#include <cstdlib>
#include <string>

#include "core/vector_width.hpp"
#include "gridsolve/error.hpp"
#include "gridsolve/execution.hpp"

namespace gridsolve {
namespace {

SimdTarget choose_target() {
  const std::vector<SimdTarget> supported = supported_simd_targets();
  const char* requested = std::getenv("GRIDSOLVE_SIMD");
  if (requested == nullptr || *requested == '\0') return supported.back();
  std::string names;
  for (const SimdTarget target : supported) {
    const std::string name(simd_target_name(target));
    if (strcasecmp(requested, name.c_str()) == 0) return target;
    names += (names.empty() ? "" : ", ") + name;
  }
  throw Error(
      fmt::format("GRIDSOLVE_SIMD is '{}', but this machine has only: {}", requested, names));
}

std::atomic<SimdTarget>& chosen_target() {
  static std::atomic<SimdTarget> target{choose_target()};
  return target;
}

}  // namespace

std::string_view simd_target_name(SimdTarget target) {
  switch (target) {
    case SimdTarget::avx2:
      return "avx2";
    case SimdTarget::avx512:
      return "avx512";
    case SimdTarget::baseline:
      break;
  }
  return "baseline";
}

std::vector<SimdTarget> supported_simd_targets() {
  std::vector<SimdTarget> targets{SimdTarget::baseline};
#ifdef GRIDSOLVE_X86
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2") ||
      !__builtin_cpu_supports("fma")) {
    return targets;
  }
  targets.push_back(SimdTarget::avx2);
  if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
      __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512dq") &&
      __builtin_cpu_supports("avx512vl")) {
    targets.push_back(SimdTarget::avx512);
  }
#endif
  return targets;
}

SimdTarget active_simd_target() {
  return chosen_target().load(std::memory_order_relaxed);
}

void force_simd_target(SimdTarget target) {
  chosen_target().store(target);
}

int active_vector_bytes() {
  return GRIDSOLVE_KERNEL(vector_bytes)();
}

std::string_view instruction_set() {
  return simd_target_name(active_simd_target());
}

}  // namespace gridsolve
