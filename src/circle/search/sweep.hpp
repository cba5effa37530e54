#pragma once

#include "circle/lattice/candidate.hpp"
#include "circle/lattice/lattice.hpp"

namespace gridsolve::circle {

/// The best disc of a lattice; its rank is 0 if none fits.
[[nodiscard]] Candidate find_largest(const Lattice& lattice, const Execution& execution);

}  // namespace gridsolve::circle
