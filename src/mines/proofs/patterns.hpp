#pragma once

#include <string>

#include "mines/proofs/step.hpp"

namespace gridsolve::mines {

/// What players call an inference from two numbers, as in "1-2-1 pattern: ". Empty if it has no
/// name.
[[nodiscard]] std::string pattern_name(const Knowledge& known, const Inference& inference);

}  // namespace gridsolve::mines
