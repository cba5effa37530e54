#pragma once

#include <array>

#include "mines/policy/evaluation/features.hpp"

namespace gridsolve::mines::policy {

inline constexpr int first_layer_size = 48;
inline constexpr int second_layer_size = 16;
/// Scaled features are cut off here, the edge of what the weights were fitted to.
inline constexpr float feature_limit = 6;

/// A small neural network: two rectified layers, and a linear term beside them.
struct Weights {
  template <int Count>
  using Row = std::array<float, Count>;

  Row<feature_count> centre;
  Row<feature_count> scale;
  Row<feature_count> linear;
  std::array<Row<first_layer_size>, feature_count> first;
  Row<first_layer_size> first_bias;
  std::array<Row<second_layer_size>, first_layer_size> second;
  Row<second_layer_size> second_bias;
  Row<second_layer_size> output;
  float output_bias;
};

/// Fitted to self-play by bench/mines/fit.
extern const Weights fitted_weights;

/// What each layer makes of some features.
struct Activations {
  Weights::Row<feature_count> inputs;
  Weights::Row<first_layer_size> first;
  Weights::Row<second_layer_size> second;
  /// The estimated chance of winning: `Features::survival` times e to the network's output.
  float value;
};

void activate(const Features& features, const Weights& weights, Activations& activations);

[[nodiscard]] inline float evaluate(const Features& features, const Weights& weights) {
  Activations activations;
  activate(features, weights, activations);
  return activations.value;
}

}  // namespace gridsolve::mines::policy
