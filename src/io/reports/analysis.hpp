#pragma once

#include <nlohmann/json_fwd.hpp>

#include "gridsolve/mines/analysis.hpp"

namespace gridsolve::io {

/// The analysis of a position, with cells counted from 1. `options` are those that it was made
/// with.
[[nodiscard]] nlohmann::ordered_json analysis_json(const mines::Position& position,
                                                   const mines::Analysis& analysis,
                                                   const mines::AnalysisOptions& options);

/// The cells of each letter, counted from 1.
[[nodiscard]] nlohmann::ordered_json groups_json(const std::vector<mines::CellGroup>& groups);

}  // namespace gridsolve::io
