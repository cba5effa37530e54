#pragma once

#include <cstdlib>
#include <optional>
#include <string>

#include "core/simd.hpp"
#include "gridsolve/error.hpp"

namespace gridsolve::test {

/// Aborts unless `read` gives the same text, or the same error, on every instruction set.
template <class Read>
void require_same_on_every_target(const Read& read) {
  std::optional<std::string> first;
  for (const SimdTarget target : supported_simd_targets()) {
    force_simd_target(target);
    std::string outcome;
    try {
      outcome = read();
    } catch (const Error& error) {
      outcome = error.what();
    }
    if (first && *first != outcome) std::abort();
    first = outcome;
  }
}

}  // namespace gridsolve::test
