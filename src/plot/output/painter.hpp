#pragma once

#include "plot/figure.hpp"

namespace gridsolve::plot {

/// A figure's page as pixels, with smooth edges.
[[nodiscard]] Picture paint(const Figure& figure);

}  // namespace gridsolve::plot
