#pragma once

#include <cstddef>
#include <optional>

#include "io/input.hpp"
#include "plot/shapes.hpp"

namespace gridsolve::plot {

/// A user's picture, to draw on.
struct Backdrop {
  /// The size in the file.
  std::size_t rows = 0;
  std::size_t columns = 0;
  /// No larger than a panel can show.
  Picture picture;
};

/// Reads a picture or an array. Transparent and no-data pixels are white. Samples of more than 8
/// bits seldom fill their range, so they are stretched from black to white. Time O(pixels); memory
/// does not grow with them. Throws `Error`.
[[nodiscard]] Backdrop read_backdrop(io::Input& input, std::optional<std::size_t> page);

}  // namespace gridsolve::plot
