#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gridsolve::plot {

/// Rows of pixels, each a byte of red, green and blue.
struct Picture {
  std::size_t width = 0;
  std::size_t height = 0;
  std::vector<std::uint8_t> rgb;
};

}  // namespace gridsolve::plot
