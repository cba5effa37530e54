#pragma once

#include <array>

#include "mines/policy/survey.hpp"

namespace gridsolve::mines::policy {

inline constexpr int feature_count = 72;
/// The feature that is 1 if no safe cell can tell anything, and else 0.
inline constexpr int stuck_feature = 36;

/// What the fitted evaluation knows of a situation.
struct Features {
  /// The chance to survive the 50/50s in sight and, without a safe cell, the next guess.
  float survival = 1;
  /// Each is within about -8 to 8 on the boards that the weights are fitted to. After a change to
  /// any of them the weights must be fitted again.
  std::array<float, feature_count> values{};
};

/// `survey` must have been taken of `situation`, which is not won.
[[nodiscard]] Features features_of(const Situation& situation, const Survey& survey);

}  // namespace gridsolve::mines::policy
