#pragma once

#include <array>

#include "mines/policy/evaluation/risk_map.hpp"

namespace gridsolve::mines::policy {

namespace feature {
/// The inputs of the network, in the order of its weights. features.cpp has the formulas.
enum Index {
  // What is left of the board. `entropy` is the logarithm of the number of layouts.
  log_undecided,
  undecided,
  log_interior,
  log_mines_left,
  density,
  interior_density,
  interior_crowding,
  interior_rim_mines,
  no_interior,
  little_interior,
  few_interior_mines,
  log_entropy,
  little_entropy,
  interior_mines_deviation,
  frontier_cells,
  frontier_mines,
  frontier_variance,
  // 50/50s and openings, as in `RiskMap::Totals`.
  frontier_pair_risk,
  interior_pair_risk,
  frontier_square_risk,
  interior_square_risk,
  largest_risk,
  has_free_guess,
  log_openings,
  best_interior_opening,
  interior_rim,
  // Components. The first five sum their safest guesses, by how far other cells can see into them.
  hazard_enclosed,
  hazard_barely_exposed,
  hazard_half_exposed,
  hazard_mostly_exposed,
  hazard_exposed,
  components,
  enclosed_entropy,
  enclosed_hazard,
  enclosed_free_counts,  ///< Enclosed components whose number of mines is open.
  exposed_fixed_counts,  ///< Exposed ones whose number of mines is known.
  // Safe cells that are *living*, or can show more than one number. See `NumberForecast`.
  stuck,  ///< There is none.
  one_living,
  two_living,
  log_living,
  none_clears,  ///< The chance that none shows its questions all safe.
  none_fills,   ///< The chance that none shows them all mines.
  best_clear,
  log_number_variance,
  log_interior_questions,
  log_frontier_questions,
  log_interior_gain,
  log_frontier_gain,
  few_questions,
  // The next guess, which is due `now` if stuck and else `later`. A `gap` is to the least hazard.
  has_living_guess,
  least_hazard_now,
  least_hazard_later,
  dead_hazard,
  guess_sunk_risk,
  first_gap_now,
  second_gap_now,
  third_gap_now,
  fourth_gap_now,
  second_hazard_later,
  interior_gap_now,
  cautious_cost_now,  ///< Hazard less promise, with little weight on promise.
  cautious_cost_later,
  bold_cost_now,  ///< Hazard less promise, with much weight on promise.
  bold_cost_later,
  guess_clears_now,
  guess_fills_now,
  guess_variance_now,
  guess_interior_questions_now,
  guess_questions_now,
  // If stuck, the group of the safest cell.
  safest_is_alone,
  safest_group_size,
  safest_partner_risk,
};
}  // namespace feature

inline constexpr int feature_count = feature::safest_partner_risk + 1;

/// What the fitted evaluation knows of a situation.
struct Features {
  /// The chance to survive the 50/50s in sight and, without a safe cell, the next guess.
  float survival = 1;
  /// Each is within about -8 to 8 on the boards that the weights are fitted to. After a change to
  /// any of them the weights must be fitted again.
  std::array<float, feature_count> values{};
};

/// `risks` must have been drawn for `situation`, which is not won.
[[nodiscard]] Features features_of(const Situation& situation, const RiskMap& risks);

}  // namespace gridsolve::mines::policy
