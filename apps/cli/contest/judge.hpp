#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "cli/contest/grid_problem.hpp"
#include "cli/judging.hpp"
#include "cli/mines/review.hpp"

namespace gridsolve::cli {

/// The tests that a problem, a seed and a count stand for.
struct TestSet {
  /// Null for Minesweeper.
  const GridProblem* grid_problem = nullptr;
  std::uint64_t seed = 1;
  std::size_t count = 0;
};

struct Failure {
  /// "wrong_answer", "timeout" or "crashed".
  std::string_view verdict;
  std::string reason;
  std::string input;
  std::string expected;
  std::string got;
  /// The end of the program's standard error.
  std::string errors;
  bool was_shrunk = false;
  std::optional<Review> review = {};
};

/// How one test went.
struct Trial {
  /// From 1.
  std::size_t number = 0;
  std::string name;
  /// Of the whole test, not of a shrunk one. Nothing if the program had to be killed.
  std::optional<platform::Ending> ending = {};
  std::optional<Failure> failure = {};
};

/// With `any_best`, ties may be broken either way.
[[nodiscard]] Trial run_test(const TestSet& tests, std::size_t index, const Entry& entry,
                             bool any_best);

}  // namespace gridsolve::cli
