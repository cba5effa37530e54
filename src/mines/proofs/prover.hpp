#pragma once

#include "gridsolve/mines/analysis.hpp"

namespace gridsolve::mines {

/// Fills `proofs` and `all_proved` for the certain cells of an analysis.
void add_proofs(const Position& position, const AnalysisOptions& options,
                const Execution& execution, Analysis& analysis);

}  // namespace gridsolve::mines
