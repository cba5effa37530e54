#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "mines/policy/effort_limits.hpp"
#include "mines/policy/evaluation/network.hpp"

namespace gridsolve::mines::policy {

struct Candidate {
  Spot spot = 0;
  /// An estimate of the chance of winning. For a guess that was given up early it is a bound.
  double value = 0;
  /// The part of its chance of a mine that a 50/50 would cost anyway.
  double sunk_risk = 0;
  /// Whether it can show only one number.
  bool dead = false;
};

/// How many of the first guesses of a ranking are too close to call.
[[nodiscard]] std::size_t count_contenders(const std::vector<Candidate>& ranked,
                                           const Breadth& breadth);

/// Weighs guesses by counting, for each number that a cell might show, the situation that follows,
/// and evaluating that.
class Lookahead {
 public:
  explicit Lookahead(const Weights& weights = fitted_weights) : weights_(weights) {}

  /// Guesses in a situation without a safe cell, best first. The first `wanted` are fully weighed.
  /// The list is empty if no guess could be counted.
  [[nodiscard]] std::vector<Candidate> rank(const Situation& situation, const Breadth& breadth,
                                            std::size_t wanted = 1);

 private:
  static constexpr int most_depth = 6;

  [[nodiscard]] std::vector<Candidate> shortlist(const Situation& situation, int count);
  [[nodiscard]] std::vector<Candidate> compare(const Situation& situation, int depth, int count,
                                               bool prune);
  [[nodiscard]] bool weigh(const Situation& situation, int depth, double to_beat, double& ceiling,
                           Candidate& candidate);
  void search_finalists(const Situation& situation, std::vector<Candidate>& ranked);
  [[nodiscard]] double deep_value(const Situation& situation, int depth, double reach);
  [[nodiscard]] double deep_value_after(const Situation& situation, Spot spot, int depth,
                                        double reach);
  [[nodiscard]] double static_value(const Situation& situation);
  [[nodiscard]] std::uint64_t work() const;

  const Weights& weights_;
  Breadth breadth_;
  std::uint64_t work_limit_ = 0;
  std::array<Situation, most_depth> children_;
  RiskMap risks_;
};

}  // namespace gridsolve::mines::policy
