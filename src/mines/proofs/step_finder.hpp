#pragma once

#include <map>
#include <optional>
#include <vector>

#include "mines/proofs/step.hpp"

namespace gridsolve::mines {

/// Works towards cells that are known to be certain as a player would: always by the easiest
/// deduction that is left, and by the mine count only when the numbers give no more.
class StepFinder {
 public:
  /// What counts towards a deduction's toil.
  enum class Charge { own_step, with_earlier_steps };

  /// `goals` are in reading order. The budget must outlive the finder.
  StepFinder(const Premises& premises, std::vector<Claim> goals, Charge charge, Budget& budget);
  StepFinder(const StepFinder&) = delete;
  StepFinder& operator=(const StepFinder&) = delete;

  /// A deduction with an undecided cell. Nothing once all goals are reached, or the budget is
  /// spent.
  [[nodiscard]] std::optional<Deduction> next();
  /// The step for the first undecided cell of a deduction, given all that is known now.
  [[nodiscard]] Step reason_for(Deduction deduction);
  /// Takes the cells of what `next` gave last, or of its step, as known.
  void apply(const Deduction& deduction);

  [[nodiscard]] const Knowledge& known() const { return known_; }
  /// The deduction that was applied last, after all that it rests on. Needs `with_earlier_steps`.
  [[nodiscard]] std::vector<Deduction> proof_of_last() const;

 private:
  struct Entry {
    Deduction deduction;
    /// The entries of `applied_` that it rests on directly.
    std::vector<int> needs;
  };

  void offer(Deduction deduction);
  [[nodiscard]] std::vector<int> with_all_needs(std::vector<int> needs) const;
  /// The toil of the easiest offer that is still of use.
  [[nodiscard]] int least_toil();
  [[nodiscard]] bool is_undecided(Spot spot) const {
    return known_.status(spot) == Status::undecided;
  }

  void offer_singles();
  void offer_pairs();
  void offer_wider();
  void offer_by_count();
  /// The undecided goals, with one cell for all that touch the same numbers.
  [[nodiscard]] std::vector<Claim> distinct_goals();
  /// The clues within `reach` shared cells of a cell, the furthest first. `has_more` is set if more
  /// lie beyond.
  [[nodiscard]] std::vector<Spot> clues_near(Spot spot, int reach, bool& has_more);

  /// With all that has been applied, for `refuter_`.
  Premises premises_;
  Knowledge known_;
  Charge charge_;
  Budget& budget_;
  Refuter refuter_;
  std::vector<Claim> goals_;

  /// Clues that have changed since they were last tried alone, and in pairs.
  std::vector<Spot> for_singles_;
  std::vector<Spot> for_pairs_;
  /// The least toil on offer when sets of three or more numbers were last tried.
  int widened_at_ = 0;
  bool has_news_ = true;
  /// By toil, and then first come, first served.
  std::multimap<int, Entry> offers_;
  std::vector<int> needs_of_last_;
  std::vector<Entry> applied_;
  /// By spot: the entry of `applied_` that decided it, or -1.
  std::vector<int> decided_by_;
  std::vector<bool> is_reached_;
};

}  // namespace gridsolve::mines
