#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "io/input.hpp"
#include "plot/shapes.hpp"

namespace gridsolve::plot {

/// Is told a picture's size before its pixels are read, and may throw.
using SizeCheck = std::function<void(std::size_t rows, std::size_t columns)>;

/// Reads a picture or an array to draw on, no larger than a panel can show. Transparent and no-data
/// pixels are white. Samples of more than 8 bits seldom fill their range, so they are stretched
/// from black to white. Time O(pixels); memory does not grow with them. Throws `Error`.
[[nodiscard]] Picture read_backdrop(io::Input& input, std::optional<std::size_t> page,
                                    const SizeCheck& check_size);

}  // namespace gridsolve::plot
