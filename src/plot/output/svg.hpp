#pragma once

#include <string>

#include "plot/figure.hpp"

namespace gridsolve::plot {

/// A figure as an SVG file that refers to no other. Its text stays text.
[[nodiscard]] std::string svg_text(const Figure& figure);

}  // namespace gridsolve::plot
