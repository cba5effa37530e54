#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "mines/policy/situation/situation_odds.hpp"

namespace gridsolve::mines::policy {

/// A real or supposed state of a game, counted, and with every certain cell decided.
class Situation {
 public:
  /// Counts from scratch, so that the result does not depend on how the game came here.
  [[nodiscard]] Counted load(const Knowledge& knowledge, double density);
  /// Supposes that a hidden cell of `parent` shows a number. Only the components that this changes
  /// are counted again; the others are the parent's, which must stay as it is.
  [[nodiscard]] Counted suppose(const Situation& parent, Spot spot, int number);

  [[nodiscard]] const Knowledge& knowledge() const { return knowledge_; }
  [[nodiscard]] const SituationOdds& odds() const { return odds_; }
  /// The cells that are certainly safe and not open yet.
  [[nodiscard]] const std::vector<Spot>& safe_cells() const { return safe_cells_; }
  [[nodiscard]] bool won() const { return knowledge_.undecided_count() == 0; }
  /// The chance that a hidden cell, other than a known mine, is safe.
  [[nodiscard]] double safety(Spot spot) const {
    return knowledge_.status(spot) == Status::safe ? 1 : odds_.of(spot).safe;
  }
  /// All counting done here so far, in units of about 10 ns.
  [[nodiscard]] std::uint64_t work() const { return builder_.work() + overhead_; }

 private:
  [[nodiscard]] Counted settle();
  [[nodiscard]] Counted recount();
  bool decide_certain_cells();

  Knowledge knowledge_{1, 1, std::nullopt};
  double density_ = 0;
  std::vector<Spot> safe_cells_;
  std::vector<Spot> changed_clues_;
  std::vector<const LayoutGraph*> graphs_;
  std::vector<std::unique_ptr<LayoutGraph>> pool_;
  std::size_t pool_used_ = 0;
  GraphBuilder builder_;
  SituationOdds odds_;
  std::uint64_t overhead_ = 0;
};

/// The numbers that a hidden cell might show, one after another and roughly likeliest first.
class Outcomes {
 public:
  /// Each outcome is put in `child`. They stop once less than `negligible` of the chance is left.
  Outcomes(const Situation& parent, Spot spot, Situation& child, double negligible);

  [[nodiscard]] bool next();
  [[nodiscard]] int number() const { return number_; }
  /// The chance that the cell is safe and shows this number.
  [[nodiscard]] double chance() const { return chance_; }
  /// The same for all numbers that are still to come.
  [[nodiscard]] double chance_left() const { return chance_left_; }
  /// Whether an outcome was too large to count, which ends the list.
  [[nodiscard]] bool failed() const { return failed_; }

 private:
  const Situation& parent_;
  Situation& child_;
  Spot spot_;
  int least_ = 0;
  int most_ = 0;
  int below_ = 0;
  int above_ = 0;
  int number_ = 0;
  double expected_ = 0;
  double chance_ = 0;
  double chance_left_ = 0;
  double enough_ = 0;
  bool failed_ = false;
};

}  // namespace gridsolve::mines::policy
