#pragma once

#include <vector>

#include "mines/engine/counter.hpp"
#include "mines/engine/counting/component_cache.hpp"
#include "mines/engine/counting/mine_total.hpp"
#include "mines/engine/counting/verdicts.hpp"

namespace gridsolve::mines {

/// The components of a position, and what is certain in it.
struct Frontier {
  std::vector<WorkedComponent*> components;
  /// For each group of each component.
  std::vector<Verdict> verdicts;
  Verdict interior = Verdict::either;
  /// Settled if the mine count is known and the result is exact so far.
  MineTotal total;
};

/// Turns counted components into odds, with working memory that it keeps between positions.
class Weigher {
 public:
  /// Adds the probabilities to `odds`, which has the certainties. Past the budget, it estimates.
  void weigh(Frontier& frontier, const Knowledge& knowledge, double density, Budget& budget,
             Odds& odds);

 private:
  // Each of these fills `group_mines_` and returns the odds of the interior.
  double weigh_by_count(const Frontier& frontier, Budget& budget, Odds& odds);
  double weigh_by_density(const Frontier& frontier, double density, Budget& budget, Odds& odds);
  double estimate(const Frontier& frontier, std::optional<int> mines, double density,
                  Budget& budget, Odds& odds);
  /// Adds a component, where `chances_` has the chance of one layout of each total.
  void add_counted(WorkedComponent& worked, Budget& budget);

  /// The expected mines of each group of each component.
  std::vector<double> group_mines_;
  std::vector<BigFloat> chances_;
  std::vector<double> leaf_weights_;
};

}  // namespace gridsolve::mines
