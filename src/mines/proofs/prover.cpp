#include "mines/proofs/prover.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "mines/proofs/narrator.hpp"
#include "mines/proofs/step_finder.hpp"

namespace gridsolve::mines {
namespace {

// What a proof takes in memory, with room to spare for a copy as JSON or Python objects.
constexpr std::uint64_t steps_per_proof = 50;
constexpr std::uint64_t steps_per_kept_clue = 10;

/// Finds for each cell of a step, which builds on earlier steps, clues that suffice on their own.
class Prover {
 public:
  Prover(const Premises& premises, Budget& budget)
      : given_(premises.knowledge()),
        budget_(budget),
        refuter_(premises, budget),
        evidence_of_(given_.grid().size(), no_evidence) {}

  /// Returns false past the budget, when only some of the step's cells have their evidence.
  bool add(const Step& step) {
    const Evidence enough = evidence_behind(step);
    std::optional<Evidence> for_interior;
    for (const Spot spot : step.cells) {
      // Cells that touch no number are all alike, so one's evidence serves the rest.
      const bool is_interior = given_.around(spot, Status::open) == 0;
      Evidence evidence =
          is_interior && for_interior ? *for_interior : minimized(enough, step, spot);
      if (is_interior && !for_interior) for_interior = evidence;
      const std::uint64_t steps = steps_per_proof + steps_per_kept_clue * evidence.clues.size();
      if (refuter_.ran_out() || !budget_.spend(steps)) return false;
      evidence_of_[spot] = static_cast<int>(found_.size());
      found_.push_back(std::move(evidence));
    }
    return true;
  }

  [[nodiscard]] const Evidence* evidence_of(Spot spot) const {
    return evidence_of_[spot] == no_evidence ? nullptr : &found_[evidence_of_[spot]];
  }

 private:
  static constexpr int no_evidence = -1;

  /// A step's own clues, with the evidence for all decided cells that it relies on.
  [[nodiscard]] Evidence evidence_behind(const Step& step) const {
    if (step.evidence.uses_mine_count) return {all_clues(given_), true};
    Evidence evidence = step.evidence;
    for (const Spot clue : step.evidence.clues) {
      for (const int offset : given_.grid().steps()) {
        const Evidence* const earlier = evidence_of(clue + offset);
        if (earlier == nullptr) continue;
        evidence.clues.insert(evidence.clues.end(), earlier->clues.begin(), earlier->clues.end());
        evidence.uses_mine_count |= earlier->uses_mine_count;
      }
    }
    std::sort(evidence.clues.begin(), evidence.clues.end());
    evidence.clues.erase(std::unique(evidence.clues.begin(), evidence.clues.end()),
                         evidence.clues.end());
    return evidence;
  }

  /// Drops far clues for choice, and last of all those that the text names.
  Evidence minimized(Evidence evidence, const Step& step, Spot spot) {
    const std::vector<Spot>& own = step.evidence.clues;
    const Cell cell = given_.grid().cell(spot);
    const auto rank = [&](Spot clue) {
      const Cell at = given_.grid().cell(clue);
      return std::tuple(std::binary_search(own.begin(), own.end(), clue),
                        -std::abs(at.row - cell.row) - std::abs(at.column - cell.column), clue);
    };
    std::sort(evidence.clues.begin(), evidence.clues.end(),
              [&](Spot a, Spot b) { return rank(a) < rank(b); });
    refuter_.minimize(evidence, Claim{spot, step.are_mines});
    std::sort(evidence.clues.begin(), evidence.clues.end());
    return evidence;
  }

  const Knowledge given_;
  Budget& budget_;
  Refuter refuter_;
  std::vector<Evidence> found_;
  /// By spot: an index of `found_`.
  std::vector<int> evidence_of_;
};

}  // namespace

void add_proofs(const Premises& premises, const std::vector<Claim>& certain, Budget budget,
                Analysis& analysis) {
  const PaddedGrid grid = premises.grid();
  StepFinder finder(premises, certain, StepFinder::Charge::own_step, budget);
  Prover prover(premises, budget);
  Narrator narrator(premises);
  for (bool is_within_budget = true; is_within_budget;) {
    std::optional<Deduction> deduction = finder.next();
    if (!deduction) break;
    const Step step = finder.reason_for(*deduction);
    is_within_budget = prover.add(step);
    // A step about unseen cells is told later, among other letters than its own.
    const bool is_aside = premises.in_view(step.cells).empty();
    const Letters letters = is_aside ? Letters(premises) : Letters({&step});
    const std::optional<ProofStep> told = narrator.tell(step, finder.known(), letters);
    const std::vector<Cell>& listed = step.are_mines ? analysis.mines : analysis.safe;
    for (const Spot spot : step.cells) {
      const Evidence* const evidence = prover.evidence_of(spot);
      const Cell cell = premises.to_view(grid.cell(spot));
      // Past the budget for the odds, a step can decide a cell that the analysis left open.
      if (evidence == nullptr || !std::binary_search(listed.begin(), listed.end(), cell)) continue;
      analysis.proofs.push_back({cell, step.are_mines, premises.in_view(evidence->clues),
                                 evidence->uses_mine_count, told->text, letters.drawn(premises)});
    }
    finder.apply(step);
  }
  const auto is_in_view = [&](Claim claim) { return premises.is_in_view(grid.cell(claim.spot)); };
  analysis.all_proved &=
      std::ssize(analysis.proofs) == std::count_if(certain.begin(), certain.end(), is_in_view);
}

}  // namespace gridsolve::mines
