#pragma once

#include <nlohmann/json_fwd.hpp>

#include "gridsolve/mines/analysis.hpp"

namespace gridsolve::io {

/// The analysis of a position, with cells counted from 1. It has `proofs` if there are any, or if
/// they were `explained`.
[[nodiscard]] nlohmann::ordered_json analysis_json(const mines::Position& position,
                                                   const mines::Analysis& analysis,
                                                   bool explained = false);

}  // namespace gridsolve::io
