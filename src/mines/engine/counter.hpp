#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "gridsolve/execution.hpp"
#include "mines/engine/knowledge.hpp"

namespace gridsolve::mines {

/// Cells that are the same in every layout.
struct Certainties {
  /// False if no layout fits. Nothing else is meaningful then.
  bool possible = true;
  /// False past the budget: the lists hold but may be incomplete, and odds are estimates.
  bool exact = true;
  /// Undecided cells only. They come from feasibility, never from a rounded number.
  std::vector<Spot> safe;
  std::vector<Spot> mines;
};

struct CellOdds {
  Spot spot = 0;
  double mine_probability = 0;
  /// Cells with the same number are tied together by clues. It counts from 0.
  int component = 0;
};

struct Odds : Certainties {
  /// The natural logarithm of the number of layouts; without a mine count, or in a crop, of their
  /// weight under the density. For a cell's chance of showing a number, open it in a copy and
  /// subtract. It is meaningful only if `exact`.
  double log_layouts = 0;
  /// The undecided cells that touch a clue, component after component.
  std::vector<CellOdds> frontier;
  int component_count = 0;
  /// The other undecided cells in view, which all have the same odds.
  int interior_count = 0;
  double interior_probability = 0;
};

/// Counts the layouts that fit what is known, a component of the frontier at a time.
///
/// It takes any `Knowledge`, but is fastest once singles and pairs have been applied. It remembers
/// recent components by their content, so use one counter for all variations of a position.
/// A result lasts until the next call. A copy has the settings, and none of the working memory.
class Counter {
 public:
  /// Enough for any frontier that arises in play, and spent in a fraction of a second.
  static constexpr std::uint64_t default_budget = 4'000'000;
  static constexpr double default_density = 0.2;

  Counter();
  Counter(const Counter& other);
  Counter& operator=(const Counter& other);
  ~Counter();

  /// The most steps that one call may take.
  void set_budget(std::uint64_t steps) { budget_ = steps; }
  [[nodiscard]] std::uint64_t budget() const { return budget_; }
  /// Where progress goes, or null. It must outlive the calls.
  void set_execution(const Execution* execution) { execution_ = execution; }

  /// The steps that all calls so far have taken from their budgets.
  [[nodiscard]] std::uint64_t spent() const;

  /// The odds of every undecided cell. `density` serves where there is no mine count.
  const Odds& count(const Knowledge& knowledge, double density = default_density);

  /// What all numbers and the mine count settle. It is cheaper than `count`.
  const Certainties& settle(const Knowledge& knowledge);

  /// What the numbers alone settle, in the components that have changed since the last such call.
  const Certainties& settle_changed(Knowledge& knowledge);

 private:
  class Workspace;
  Workspace& workspace();

  std::unique_ptr<Workspace> workspace_;
  std::uint64_t budget_ = default_budget;
  const Execution* execution_ = nullptr;
};

}  // namespace gridsolve::mines
