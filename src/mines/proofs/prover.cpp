#include "mines/proofs/prover.hpp"

#include <algorithm>
#include <tuple>

#include "mines/proofs/step_finder.hpp"
#include "mines/proofs/step_text.hpp"

namespace gridsolve::mines {
namespace {

constexpr int no_proof = -1;
// What a proof takes in memory, with room to spare for a copy as JSON or Python objects.
constexpr std::uint64_t steps_per_proof = 50;
constexpr std::uint64_t steps_per_kept_clue = 10;

void sort_and_deduplicate(std::vector<Cell>& cells) {
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
}

/// Turns steps, which build on each other, into proofs whose clues suffice on their own.
class Prover {
 public:
  Prover(const Position& position, const AnalysisOptions& options, Budget& budget)
      : given_(position, options.trust_flags),
        budget_(budget),
        refuter_(position, options.trust_flags, budget),
        proof_of_(given_.grid().size(), no_proof) {}

  /// Returns false past the budget.
  bool add(const Step& step, const std::string& text) {
    std::vector<Cell> own;
    for (const auto* spots : {&step.clues, &step.limits}) {
      for (const Spot clue : *spots) own.push_back(grid().cell(clue));
    }
    std::sort(own.begin(), own.end());
    const Evidence enough = evidence_behind(step, own);
    interior_evidence_.reset();
    const auto add_all = [&](const std::vector<Spot>& spots, bool is_mine) {
      return std::all_of(spots.begin(), spots.end(), [&](Spot spot) {
        return add({grid().cell(spot), is_mine}, enough, own, text);
      });
    };
    return add_all(step.mines, true) && add_all(step.safe, false);
  }

  [[nodiscard]] std::vector<Proof> take_proofs() { return std::move(proofs_); }

 private:
  [[nodiscard]] const PaddedGrid& grid() const { return given_.grid(); }

  /// A step's own clues, with the proofs of all decided cells that it relies on.
  [[nodiscard]] Evidence evidence_behind(const Step& step, const std::vector<Cell>& own) const {
    if (step.kind == Step::Kind::mine_count) return {clue_cells(given_), true};
    Evidence evidence{own};
    for (const Cell clue : own) {
      for (const int offset : grid().steps()) {
        const int index = proof_of_[grid().spot(clue) + offset];
        if (index == no_proof) continue;
        const Proof& earlier = proofs_[index];
        evidence.clues.insert(evidence.clues.end(), earlier.clues.begin(), earlier.clues.end());
        evidence.uses_mine_count |= earlier.uses_mine_count;
      }
    }
    sort_and_deduplicate(evidence.clues);
    return evidence;
  }

  bool add(Claim claim, const Evidence& enough, const std::vector<Cell>& own,
           const std::string& text) {
    // Cells that touch no number are all alike, so one's evidence serves the rest.
    const bool is_interior = given_.around(grid().spot(claim.cell), Status::open) == 0;
    Evidence evidence =
        is_interior && interior_evidence_ ? *interior_evidence_ : minimized(enough, own, claim);
    if (is_interior && !interior_evidence_) interior_evidence_ = evidence;
    const std::uint64_t steps = steps_per_proof + steps_per_kept_clue * evidence.clues.size();
    if (refuter_.ran_out() || !budget_.spend(steps)) return false;
    proof_of_[grid().spot(claim.cell)] = static_cast<int>(proofs_.size());
    proofs_.push_back(
        {claim.cell, claim.is_mine, std::move(evidence.clues), evidence.uses_mine_count, text});
    return true;
  }

  /// Drops far clues for choice, and last of all those that the text names.
  Evidence minimized(Evidence evidence, const std::vector<Cell>& own, Claim claim) {
    const auto rank = [&](Cell clue) {
      return std::tuple(std::binary_search(own.begin(), own.end(), clue),
                        -walking_distance(clue, claim.cell), clue.row, clue.column);
    };
    std::sort(evidence.clues.begin(), evidence.clues.end(),
              [&](Cell a, Cell b) { return rank(a) < rank(b); });
    refuter_.minimize(evidence, claim);
    std::sort(evidence.clues.begin(), evidence.clues.end());
    return evidence;
  }

  const Knowledge given_;
  Budget& budget_;
  Refuter refuter_;
  std::vector<Proof> proofs_;
  std::vector<int> proof_of_;
  std::optional<Evidence> interior_evidence_;
};

std::vector<Claim> goals_of(const Position& position, bool trust_flags, const Analysis& analysis) {
  std::vector<Claim> goals;
  goals.reserve(analysis.safe.size() + analysis.mines.size());
  for (const Cell cell : analysis.safe) goals.push_back({cell, false});
  for (const Cell cell : analysis.mines) {
    if (!trust_flags || position.at(cell) != Tile::flagged) goals.push_back({cell, true});
  }
  return goals;
}

}  // namespace

void add_proofs(const Position& position, const AnalysisOptions& options,
                const Execution& execution, Analysis& analysis) {
  const std::vector<Claim> goals = goals_of(position, options.trust_flags, analysis);
  Budget budget(options.budget, &execution);
  StepFinder finder(position, options.trust_flags, goals, budget);
  Prover prover(position, options, budget);
  const Names names(position, options.count_from);
  while (const std::optional<Step> step = finder.next()) {
    if (!prover.add(*step, describe(*step, finder.known(), names))) break;
    finder.apply(*step);
  }
  analysis.proofs = prover.take_proofs();
  // Past the budget for the odds, a step can decide a cell that the analysis left open.
  std::erase_if(analysis.proofs, [&](const Proof& proof) {
    const std::vector<Cell>& certain = proof.is_mine ? analysis.mines : analysis.safe;
    return !std::binary_search(certain.begin(), certain.end(), proof.cell);
  });
  analysis.all_proved = analysis.proofs.size() == goals.size();
}

}  // namespace gridsolve::mines
