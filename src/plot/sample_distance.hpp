#pragma once

#include <cmath>
#include <cstddef>

#include "core/elements.hpp"
#include "gridsolve/route.hpp"

namespace gridsolve::plot {

/// Only for shading: the solver's own costs are never stored.
[[nodiscard]] inline double sample_distance(const GridView& a, std::size_t row, const GridView& b,
                                            std::size_t column, Metric metric) {
  double squares = 0;
  double magnitudes = 0;
  double product = 0;
  double a_squares = 0;
  double b_squares = 0;
  for (std::size_t feature = 0; feature < a.columns; ++feature) {
    const double u = element_as_double(a, row, feature);
    const double v = element_as_double(b, column, feature);
    squares += (u - v) * (u - v);
    magnitudes += std::abs(u - v);
    product += u * v;
    a_squares += u * u;
    b_squares += v * v;
  }
  switch (metric) {
    case Metric::sqeuclidean:
      return squares;
    case Metric::cityblock:
      return magnitudes;
    case Metric::cosine:
      return 1 - product / std::sqrt(a_squares * b_squares);
    case Metric::euclidean:
      break;
  }
  return std::sqrt(squares);
}

}  // namespace gridsolve::plot
