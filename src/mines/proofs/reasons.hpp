#pragma once

#include <vector>

#include "mines/proofs/step.hpp"

namespace gridsolve::mines {

/// The plainest reason for a claim that the evidence is known to prove: groups if they suffice,
/// then a chain from the opposite supposition, and then cases. The step keeps only the numbers that
/// its reason names, and may decide more cells than the claim's. Its work is limited to
/// milliseconds.
[[nodiscard]] Step find_reason(const Knowledge& known, const Evidence& evidence, Claim claim);

/// The steps for those claims that groups alone show. Of the claims' cells, only the first may be
/// one that the evidence does not touch.
[[nodiscard]] std::vector<Step> find_direct_reasons(const Knowledge& known,
                                                    const Evidence& evidence,
                                                    const std::vector<Claim>& claims);

}  // namespace gridsolve::mines
