#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstring>

#include "mines/policy/evaluation/network.hpp"

namespace gridsolve::mines::policy::training {

/// Gradient steps on the weights, by Adam with weight decay (Loshchilov and Hutter).
class Optimiser {
 public:
  explicit Optimiser(Weights& weights) : weights_(weights) {}

  /// Notes that the loss falls by `slope` for each unit that an evaluation rises.
  void push(const Activations& seen, float slope) {
    const float output = slope * seen.value;
    Weights::Row<second_layer_size> second;
    for (int unit = 0; unit < second_layer_size; ++unit) {
      second[unit] = seen.second[unit] > 0 ? output * weights_.output[unit] : 0;
    }
    Weights::Row<first_layer_size> first;
    for (int unit = 0; unit < first_layer_size; ++unit) {
      float sum = 0;
      for (int next = 0; next < second_layer_size; ++next) {
        sum += second[next] * weights_.second[unit][next];
      }
      first[unit] = seen.first[unit] > 0 ? sum : 0;
      add(ascent_.second[unit], second, seen.first[unit]);
    }
    for (int input = 0; input < feature_count; ++input) {
      add(ascent_.first[input], first, seen.inputs[input]);
    }
    add(ascent_.first_bias, first, 1);
    add(ascent_.second_bias, second, 1);
    add(ascent_.output, seen.second, output);
    add(ascent_.linear, seen.inputs, output);
    ascent_.output_bias += output;
  }

  void step(float rate, float decay) {
    constexpr float mean_memory = 0.9F;
    constexpr float square_memory = 0.998F;
    constexpr float tiny = 1e-8F;
    ++steps_;
    const float mean_scale = 1 / (1 - std::pow(mean_memory, steps_));
    const float square_scale = 1 / (1 - std::pow(square_memory, steps_));
    Flat values;
    Flat ascent;
    std::memcpy(values.data(), &weights_, sizeof values);
    std::memcpy(ascent.data(), &ascent_, sizeof ascent);
    for (std::size_t index = offsetof(Weights, linear) / sizeof(float); index < values.size();
         ++index) {
      means_[index] += (1 - mean_memory) * (ascent[index] - means_[index]);
      squares_[index] += (1 - square_memory) * (ascent[index] * ascent[index] - squares_[index]);
      const float spread = std::sqrt(squares_[index] * square_scale) + tiny;
      values[index] += rate * (means_[index] * mean_scale / spread - decay * values[index]);
    }
    std::memcpy(&weights_, values.data(), sizeof values);
    ascent_ = {};
  }

 private:
  using Flat = std::array<float, sizeof(Weights) / sizeof(float)>;

  template <class Row>
  static void add(Row& sums, const Row values, float factor) {
    for (std::size_t index = 0; index < sums.size(); ++index) sums[index] += factor * values[index];
  }

  Weights& weights_;
  Weights ascent_{};
  Flat means_{};
  Flat squares_{};
  float steps_ = 0;
};

}  // namespace gridsolve::mines::policy::training
