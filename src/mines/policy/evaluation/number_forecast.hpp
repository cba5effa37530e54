#pragma once

#include <algorithm>

#include "mines/policy/evaluation/risk_map.hpp"

namespace gridsolve::mines::policy {

/// A quick estimate of what a cell's number would tell. It concerns the *open questions*: the
/// undecided neighbours, less any group whose mines a clue already counts.
struct NumberForecast {
  /// With none, the cell is dead: it can show only one number.
  int questions = 0;
  int interior_questions = 0;
  /// The chance that they are all safe, and that they are all mines.
  float all_safe = 1;
  float all_mines = 1;
  float variance = 0;

  /// Roughly the chance that the number settles every question.
  [[nodiscard]] float promise() const { return std::min(1.0F, all_safe + all_mines); }
};

[[nodiscard]] NumberForecast forecast_number(const Situation& situation, const RiskMap& risks,
                                             Spot spot);

}  // namespace gridsolve::mines::policy
