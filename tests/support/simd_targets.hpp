#pragma once

#include <gtest/gtest.h>

#include <string>

#include "core/simd.hpp"

namespace gridsolve::test {

/// Runs `check` once on each instruction set that this processor has.
template <class Check>
void for_each_simd_target(const Check& check) {
  const SimdTarget original = active_simd_target();
  for (const SimdTarget target : supported_simd_targets()) {
    SCOPED_TRACE(std::string(simd_target_name(target)));
    force_simd_target(target);
    check();
  }
  force_simd_target(original);
}

}  // namespace gridsolve::test
