#pragma once

#include <array>
#include <optional>
#include <vector>

#include "mines/engine/counting/component.hpp"
#include "mines/engine/counting/mine_total.hpp"

namespace gridsolve::mines {

/// Estimates the odds in a component that is too wide to count, by belief propagation: each clue
/// tells each of its groups which numbers of mines suit it, as if its other groups were
/// independent.
class Estimate {
 public:
  /// The component must outlive the estimate.
  explicit Estimate(const Component& component);

  /// Passes all messages once, in linear time, for layouts that weigh `mine_weight` per mine.
  /// Returns rough moments of the component's total, without a mass.
  Moments refine(double mine_weight);

  /// The expected mines of each group.
  [[nodiscard]] const std::vector<double>& group_mines() const { return group_mines_; }

 private:
  /// A weight for each number of mines.
  using Belief = std::array<double, neighbour_count + 1>;

  [[nodiscard]] Belief belief(int group, double mine_weight, int ignored_clue) const;
  void update_clue(int clue, double mine_weight);
  [[nodiscard]] std::size_t message_offset(int group, int clue) const;

  const Component* component_;
  /// For each group and each of its clues, a weight for each number of mines.
  std::vector<float> messages_;
  std::vector<std::size_t> first_message_;
  std::vector<double> group_mines_;
};

/// Refines the estimates until they have settled, and returns the weight per mine. That is
/// `mine_weight` if `mines` is unknown. Otherwise it makes `mines` the expected total of the
/// estimates, the `counted` components and the interior.
double refine_estimates(std::vector<Estimate>& estimates,
                        const std::vector<const ByTotal*>& counted, int interior_cells,
                        std::optional<int> mines, double mine_weight, Budget& budget);

}  // namespace gridsolve::mines
