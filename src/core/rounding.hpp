#pragma once

#include <limits>

namespace gridsolve {

/// Whether a double would hold another number in place of this 64-bit integer.
template <class Integer>
[[nodiscard]] bool doubles_round(Integer value) {
  const auto rounded = static_cast<double>(value);
  return rounded >= static_cast<double>(std::numeric_limits<Integer>::max()) ||
         static_cast<Integer>(rounded) != value;
}

}  // namespace gridsolve
