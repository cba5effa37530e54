#pragma once

#include <optional>
#include <vector>

#include "mines/engine/budget.hpp"
#include "mines/engine/counting/tally.hpp"

namespace gridsolve::mines {

/// The mean and variance of a total of mines.
struct Moments {
  /// The summed weight.
  BigFloat mass;
  double mean = 0;
  double variance = 0;
};

/// The moments when a layout weighs `mine_weight` to the power of its mines.
[[nodiscard]] Moments moments(const ByTotal& layouts, double mine_weight);

/// Writes for each total the chance of one such layout, and returns the summed weight.
BigFloat chances_by_weight(const ByTotal& layouts, double mine_weight,
                           std::vector<BigFloat>& chances);

/// Shares the mines that are left among independent components and the interior.
class MineTotal {
 public:
  /// The `layouts` of the components must outlive the calls that follow.
  /// With a `limit_weight`, `mines` is only a limit, and each mine below it has that weight.
  void begin(int mines, int interior_cells, std::optional<double> limit_weight);
  void add(const ByTotal& layouts) { components_.push_back(&layouts); }

  /// Finds which totals can occur. Returns false past the budget.
  [[nodiscard]] bool settle(Budget& budget);
  [[nodiscard]] bool is_possible() const;
  /// Whether the rest of the board leaves a component this many mines.
  [[nodiscard]] bool allows(std::size_t component, int mines) const;
  [[nodiscard]] bool interior_can_hold_mine() const;
  [[nodiscard]] bool interior_can_hold_safe_cell() const;

  /// After `settle`, finds the chances. Returns false past the budget.
  [[nodiscard]] bool weigh(Budget& budget);
  /// Writes for each total of a component the chance of one of its layouts.
  void chances(std::size_t component, std::vector<BigFloat>& chances) const;
  [[nodiscard]] double interior_probability() const { return interior_probability_; }
  [[nodiscard]] double log_layouts() const { return all_layouts_.log(); }

 private:
  /// Of a product tree, whose node n has the children 2n and 2n + 1, and the components as leaves.
  struct Node {
    ByTotal inside;
    /// For each total of `inside`, the layouts of the rest of the board.
    std::vector<BigFloat> outside;
  };

  [[nodiscard]] bool sums_have_no_gaps() const;
  [[nodiscard]] double balancing_weight(Budget& budget) const;
  [[nodiscard]] bool trimming_was_harmless(double mine_weight) const;
  bool multiply_out(Budget& budget, std::optional<double> trimming_weight);
  void weigh_interior();
  void share_exact_count(const ByTotal& frontier, std::vector<BigFloat>& outside);
  void share_limit(const ByTotal& frontier, std::vector<BigFloat>& outside);
  void hand_down(std::size_t parent, std::size_t child, std::size_t sibling);

  std::vector<const ByTotal*> components_;
  int mines_ = 0;
  int interior_cells_ = 0;
  std::optional<double> limit_weight_;
  /// The most mines that can lie off the frontier. Under a limit, any number can go unused.
  int room_ = 0;
  /// The bounds of the frontier's total.
  int fewest_ = 0;
  int most_ = 0;
  /// Whether the tree is whole, so that its zeros tell what is feasible. Otherwise bounds do.
  bool is_multiplied_out_ = false;
  std::vector<Node> nodes_;
  BigFloat all_layouts_;
  BigFloat interior_mines_;
  BigFloat interior_safe_cells_;
  double interior_probability_ = 0;
};

}  // namespace gridsolve::mines
