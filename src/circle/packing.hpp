#pragma once

#include <vector>

#include "circle/candidate.hpp"
#include "circle/lattice.hpp"

namespace gridsolve::circle {

/// Throws `Error` if the packing has no meaning, or no end, in this model.
void check_packing(const Packing& packing, CircleModel model);

/// The discs of a greedy packing, in order.
[[nodiscard]] std::vector<Candidate> pack(const Lattice& lattice, const Packing& packing,
                                          const Execution& execution);

}  // namespace gridsolve::circle
