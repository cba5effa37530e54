#pragma once

#include <gtest/gtest.h>

#include "core/random.hpp"

namespace gridsolve::test {

inline int between(Random& random, int low, int high) {
  return low + static_cast<int>(random.below(high - low + 1));
}

/// Runs `check` on seeded streams until one fails. --gtest_random_seed picks other streams.
template <class Check>
void for_seeds(int count, const Check& check) {
  for (int seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(testing::GTEST_FLAG(random_seed), seed);
    check(random);
  }
}

}  // namespace gridsolve::test
