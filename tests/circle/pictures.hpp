#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ostream>
#include <vector>

#include "core/random.hpp"
#include "gridsolve/circle.hpp"
#include "reference/circle.hpp"
#include "support/seeds.hpp"

namespace gridsolve {

inline void PrintTo(const Circle& circle, std::ostream* out) {
  *out << "(" << circle.x << ", " << circle.y << ") radius " << circle.radius;
}

namespace test {

using reference::Geometry;
using reference::Picture;

template <class Value>
Picture drawn(int rows, int columns, const Value& value) {
  Picture picture(rows, columns);
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < columns; ++x) picture.at(x, y) = value(x, y);
  }
  return picture;
}

/// Noise, shapes, and regular patterns that are full of ties. At least one cell is blocked.
inline Picture random_mask(Random& random, int rows, int columns) {
  const int kind = between(random, 0, 6);
  const int period = between(random, 2, std::max(3, std::min(rows, columns) * 2 / 3));
  const int across = between(random, 0, 3);
  const int down = between(random, across == 0 ? 1 : 0, 3);
  const int centre_x = between(random, 0, columns - 1);
  const int centre_y = between(random, 0, rows - 1);
  const double blocked = std::pow(1.0 * rows * columns, -random.unit()) * 0.6;
  Picture mask = drawn(rows, columns, [&](int x, int y) {
    const auto radius = static_cast<int>(std::hypot(x - centre_x, y - centre_y));
    switch (kind) {
      case 0:
        return (x + centre_x) % period != 0 || (y + centre_y) % period != 0;
      case 1:
        return (across * x + down * y + centre_x) % (2 * period) > across;
      case 2:
        return radius % period != 0;
      case 3:
        return radius < period;
      case 4:
        return (x + centre_x) % period != 0 && (y + centre_y) % (period + down) != 0;
      default:
        return random.unit() > blocked;
    }
  });
  mask.at(between(random, 0, columns - 1), between(random, 0, rows - 1)) = 0;
  return mask;
}

/// Either border, on cells that are square, in a simple ratio, or in none.
inline CircleOptions random_options(Random& random, CircleModel model) {
  constexpr std::array<PixelSize, 9> sizes{{{1, 1},
                                            {1, 1},
                                            {1, 1},
                                            {0.25, 0.25},
                                            {2, 1},
                                            {0.1, 0.3},
                                            {1.5, 2},
                                            {1, 1.2345678},
                                            {40, 1}}};
  return {model, random.below(2) == 0 ? Border::blocked : Border::open,
          sizes[random.below(sizes.size())]};
}

inline std::vector<Circle> as_list(const std::optional<Circle>& circle) {
  return circle ? std::vector{*circle} : std::vector<Circle>();
}

inline void expect_same_discs(const std::vector<Circle>& actual,
                              const std::vector<Circle>& expected) {
  ASSERT_EQ(actual.size(), expected.size());
  for (std::size_t index = 0; index < actual.size(); ++index) {
    const Circle& got = actual[index];
    const Circle& wanted = expected[index];
    ASSERT_TRUE(std::abs(got.x - wanted.x) < 1e-8 && std::abs(got.y - wanted.y) < 1e-8 &&
                std::abs(got.radius - wanted.radius) < 1e-8 &&
                std::abs(got.radius_squared - wanted.radius_squared) < 1e-8 * (1 + wanted.radius))
        << "disc " << index << " is " << testing::PrintToString(got) << ", not "
        << testing::PrintToString(wanted);
  }
}

}  // namespace test
}  // namespace gridsolve
