#pragma once

#include <string>

#include "mines/proofs/letters.hpp"

namespace gridsolve::mines {

/// A step in words, for a player who knows `known`. It names each of the step's numbers and no
/// other. `move` is a cell that the text must name if the step decides it, or 0.
[[nodiscard]] std::string describe(const Step& step, const Knowledge& known,
                                   const Premises& premises, const Letters& letters, Spot move = 0);

}  // namespace gridsolve::mines
