#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <string>

namespace gridsolve::test {

/// The folder of other people's sample files, from GRIDSOLVE_DATA; empty if there is none.
inline std::string sample_data() {
  const char* folder = std::getenv("GRIDSOLVE_DATA");
  return folder == nullptr ? "" : folder;
}

}  // namespace gridsolve::test

#define SKIP_WITHOUT_SAMPLE_DATA() \
  if (::gridsolve::test::sample_data().empty()) GTEST_SKIP() << "GRIDSOLVE_DATA is not set"
