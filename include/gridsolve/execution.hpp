#pragma once

#include <functional>
#include <string_view>

namespace gridsolve {

/// How a call runs. Nothing here changes a result.
struct Execution {
  /// The most threads to use; 0 means all cores.
  unsigned threads = 0;
  /// Called many times a second during long work, on the calling thread only, with the share
  /// done so far (0 to 1). An exception thrown from it cancels the call and reaches the caller.
  std::function<void(double)> progress = {};
};

/// The library's version, such as "0.1.0".
[[nodiscard]] std::string_view version();

/// The instruction set in use: "baseline", "avx2" or "avx512". It is the widest that the
/// processor has, unless the environment variable GRIDSOLVE_SIMD names one.
[[nodiscard]] std::string_view instruction_set();

}  // namespace gridsolve
