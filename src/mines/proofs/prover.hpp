#pragma once

#include "mines/proofs/refuter.hpp"

namespace gridsolve::mines {

/// Fills `proofs` and `all_proved`. `certain` are the analysis's certain cells, unseen ones too, in
/// reading order, without those that the premises give.
void add_proofs(const Premises& premises, const std::vector<Claim>& certain, Budget budget,
                Analysis& analysis);

}  // namespace gridsolve::mines
