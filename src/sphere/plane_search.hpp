#pragma once

#include "distance/balls/ball.hpp"

namespace gridsolve::sphere {

/// The best ball of a volume's field.
[[nodiscard]] distance::Ball find_largest(const distance::Field& field, const Execution& execution);

}  // namespace gridsolve::sphere
