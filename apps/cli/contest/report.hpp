#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "cli/common_options.hpp"
#include "cli/contest/judge.hpp"

namespace gridsolve::cli {

/// A whole run of the judge.
struct Judgement {
  std::size_t tests = 0;
  std::size_t passed = 0;
  /// Among the tests that the program ended by itself.
  std::optional<Trial> slowest = {};
  std::optional<Trial> failed = {};
};

[[nodiscard]] std::string judgement_report(const Judgement& judgement, Format format);

}  // namespace gridsolve::cli
