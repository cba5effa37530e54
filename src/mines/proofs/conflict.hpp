#pragma once

#include "mines/proofs/premises.hpp"

namespace gridsolve::mines {

/// Finds numbers that conflict in a position that no layout fits. The mine count is blamed only if
/// the numbers alone can hold.
[[nodiscard]] ImpossiblePosition find_conflict(const Premises& premises, std::uint64_t steps,
                                               const Execution& execution);

}  // namespace gridsolve::mines
