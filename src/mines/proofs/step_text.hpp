#pragma once

#include <string>

#include "mines/proofs/step.hpp"
#include "mines/proofs/wording.hpp"

namespace gridsolve::mines {

/// A sentence or two that explain a step to a player who knows `known`.
[[nodiscard]] std::string describe(const Step& step, const Knowledge& known, const Names& names);

}  // namespace gridsolve::mines
