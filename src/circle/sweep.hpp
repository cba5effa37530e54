#pragma once

#include "circle/candidate.hpp"
#include "circle/lattice.hpp"

namespace gridsolve::circle {

/// The best disc of a lattice; its rank is 0 if none fits.
[[nodiscard]] Candidate find_largest(const Lattice& lattice, const Execution& execution);

}  // namespace gridsolve::circle
