#pragma once

#include "core/simd.hpp"

namespace gridsolve {

GRIDSOLVE_DECLARE_KERNELS(int vector_bytes();)

}  // namespace gridsolve
