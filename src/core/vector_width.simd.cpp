#include "core/vector_width.hpp"

#include <hwy/highway.h>

#include <cstdint>

namespace gridsolve::GRIDSOLVE_TARGET {

namespace hn = hwy::HWY_NAMESPACE;

int vector_bytes() {
  return static_cast<int>(hn::Lanes(hn::ScalableTag<std::uint8_t>()));
}

}  // namespace gridsolve::GRIDSOLVE_TARGET
