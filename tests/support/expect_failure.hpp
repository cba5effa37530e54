#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>

#include "gridsolve/route.hpp"

namespace gridsolve::test {

/// Checks the kind of failure, "NoRoute" or "Error", and a part of its message.
inline void expect_failure(const std::string& kind, const std::string& part,
                           const std::function<void()>& call) {
  try {
    call();
    ADD_FAILURE() << "no failure, expected: " << part;
  } catch (const Error& error) {
    EXPECT_EQ(dynamic_cast<const NoRoute*>(&error) != nullptr ? "NoRoute" : "Error", kind)
        << error.what();
    EXPECT_NE(std::string(error.what()).find(part), std::string::npos) << error.what();
  }
}

}  // namespace gridsolve::test
