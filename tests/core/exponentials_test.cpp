#include "core/exponentials.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "support/seeds.hpp"

namespace gridsolve::test {
namespace {

TEST(Exponentials, AgreeWithTheCLibrary) {
  for_seeds(20'000, [](Random& random) {
    const double power = std::ldexp(random.unit() * 1400 - 700, -between(random, 0, 20));
    EXPECT_DOUBLE_EQ(portable::exp(power), std::exp(power));
    EXPECT_DOUBLE_EQ(portable::log(std::exp(power)), std::log(std::exp(power)));
    const double share = std::ldexp(random.unit() * 2 - 1, -between(random, 0, 70));
    EXPECT_NEAR(portable::log1p(share) / std::log1p(share), 1, 1e-15);
  });
}

TEST(Exponentials, AreExactAtTheirEnds) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  EXPECT_EQ(portable::exp(0.0), 1);
  EXPECT_EQ(portable::exp(-infinity), 0);
  EXPECT_EQ(portable::exp(720.0), infinity);
  EXPECT_EQ(portable::exp(1e300), infinity);
  EXPECT_EQ(portable::log(1.0), 0);
  EXPECT_EQ(portable::log(0.0), -infinity);
  EXPECT_EQ(portable::log1p(-1), -infinity);
  EXPECT_DOUBLE_EQ(portable::log(5e-324), std::log(5e-324));
}

}  // namespace
}  // namespace gridsolve::test
