#include "mines/policy/evaluation/network.hpp"

#include <cstring>

#include "core/exponentials.hpp"
#include "mines/policy/evaluation/lanes.hpp"

namespace gridsolve::mines::policy {
namespace {

template <std::size_t Outputs, std::size_t Inputs>
std::array<float, Outputs> rectified_layer(
    const std::array<float, Inputs>& inputs,
    const std::array<std::array<float, Outputs>, Inputs>& weights,
    const std::array<float, Outputs>& bias) {
  std::array<Lanes, Outputs / lane_count> sums;
  std::memcpy(sums.data(), bias.data(), sizeof sums);
  for (std::size_t input = 0; input < Inputs; ++input) {
    for (std::size_t block = 0; block < sums.size(); ++block) {
      sums[block] += inputs[input] * load_lanes(&weights[input][block * lane_count]);
    }
  }
  for (Lanes& sum : sums) sum = larger(sum, Lanes{});
  std::array<float, Outputs> outputs;
  std::memcpy(outputs.data(), sums.data(), sizeof outputs);
  return outputs;
}

template <std::size_t Count>
float dot(const std::array<float, Count>& a, const std::array<float, Count>& b) {
  Lanes sums{};
  for (std::size_t index = 0; index < Count; index += lane_count) {
    sums += load_lanes(&a[index]) * load_lanes(&b[index]);
  }
  return lane_sum(sums);
}

}  // namespace

void activate(const Features& features, const Weights& weights, Activations& activations) {
  auto& [inputs, first, second, value] = activations;
  for (int index = 0; index < feature_count; index += lane_count) {
    const Lanes scaled =
        (load_lanes(&features.values[index]) - load_lanes(&weights.centre[index])) *
        load_lanes(&weights.scale[index]);
    const Lanes least = Lanes{} - feature_limit;
    const Lanes limited = -larger(-larger(scaled, least), least);
    std::memcpy(&inputs[index], &limited, sizeof limited);
  }
  first = rectified_layer(inputs, weights.first, weights.first_bias);
  second = rectified_layer(first, weights.second, weights.second_bias);
  const float output = dot(second, weights.output) + dot(inputs, weights.linear);
  value = features.survival * portable::exp(weights.output_bias + output);
}

}  // namespace gridsolve::mines::policy
