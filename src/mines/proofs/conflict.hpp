#pragma once

#include "gridsolve/mines/analysis.hpp"

namespace gridsolve::mines {

/// Finds numbers that conflict in a position that no layout fits, and throws them as an
/// `ImpossiblePosition`. The mine count is blamed only if the numbers alone can hold.
[[noreturn]] void throw_conflict(const Position& position, const AnalysisOptions& options,
                                 const Execution& execution);

}  // namespace gridsolve::mines
