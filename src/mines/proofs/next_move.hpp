#pragma once

#include "mines/proofs/refuter.hpp"

namespace gridsolve::mines {

/// Fills `next_move` for an analysis that has a safe cell. `certain` are all its certain cells,
/// unseen ones too, in reading order. `seen` is the caller's position, for its flags.
void add_next_move(const Position& seen, Premises premises, std::vector<Claim> certain,
                   Budget budget, Analysis& analysis);

}  // namespace gridsolve::mines
