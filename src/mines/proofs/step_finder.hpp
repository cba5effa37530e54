#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "mines/proofs/refuter.hpp"
#include "mines/proofs/step.hpp"

namespace gridsolve::mines {

/// Works towards cells that are known to be certain as a player would: always by the simplest kind
/// of step that is left, and by the mine count only when the numbers give no more.
class StepFinder {
 public:
  /// The budget must outlive the finder.
  StepFinder(const Position& position, bool trust_flags, std::vector<Claim> goals, Budget& budget);
  StepFinder(const StepFinder&) = delete;
  StepFinder& operator=(const StepFinder&) = delete;

  /// Nothing once all goals are reached, or the budget is spent.
  [[nodiscard]] std::optional<Step> next();
  /// Takes a step's conclusions as known.
  void apply(const Step& step);
  [[nodiscard]] const Knowledge& known() const { return known_; }

 private:
  /// Clues in the order of their changes, each once.
  class Agenda {
   public:
    explicit Agenda(std::size_t spots) : is_waiting_(spots) {}
    void add(Spot clue);
    [[nodiscard]] std::optional<Spot> take();

   private:
    std::deque<Spot> waiting_;
    std::vector<bool> is_waiting_;
  };

  struct Argument {
    Claim claim;
    Evidence evidence;
  };

  std::optional<Step> next_single();
  std::optional<Step> next_pair();
  std::optional<Step> next_argument();
  std::optional<Step> next_by_count();
  /// Widens the step of an argument to every cell that its clues settle.
  Step all_settled_by(const Step& first, const Argument& argument);
  /// Fills `arguments_` with the shortest reach of clues at which some goal follows.
  void search_arguments();
  /// The clues within `reach` shared cells of a cell, the furthest first. `is_cut_short` is set if
  /// more lie beyond.
  std::vector<Cell> clues_near(Cell cell, int reach, bool& is_cut_short);
  [[nodiscard]] bool is_undecided(Cell cell) const;
  [[nodiscard]] Step step_of(Step::Kind kind, const Argument& argument) const;
  void decide(Spot spot, bool is_mine);

  Knowledge known_;
  /// The position with proved mines as flags and proved safe cells as open, for `refuter_`.
  Position reduced_;
  Budget& budget_;
  Refuter refuter_;
  std::vector<Claim> goals_;
  Agenda for_singles_;
  Agenda for_pairs_;
  /// The shortest last.
  std::vector<Argument> arguments_;
  std::vector<bool> is_reached_;
};

}  // namespace gridsolve::mines
