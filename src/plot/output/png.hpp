#pragma once

#include <string>

#include "plot/shapes.hpp"

namespace gridsolve::plot {

/// A picture as the bytes of a PNG file.
[[nodiscard]] std::string png_bytes(const Picture& picture);

}  // namespace gridsolve::plot
