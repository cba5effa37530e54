#include "mines/proofs/next_move.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "mines/proofs/narrator.hpp"
#include "mines/proofs/reasons.hpp"
#include "mines/proofs/step_finder.hpp"

namespace gridsolve::mines {
namespace {

/// The cells among `facts` that some evidence could make use of.
std::vector<Spot> facts_near(const PaddedGrid& grid, const Evidence& evidence,
                             const std::map<Spot, bool>& facts) {
  std::set<Spot> nearby;
  if (evidence.uses_mine_count) {
    for (const auto& [spot, is_mine] : facts) nearby.insert(spot);
  }
  for (const Spot clue : evidence.clues) {
    for (const int step : grid.steps()) {
      if (facts.contains(clue + step)) nearby.insert(clue + step);
    }
  }
  return {nearby.begin(), nearby.end()};
}

/// Works back from the move, and keeps of each deduction the cells that a later one cannot do
/// without.
void keep_what_is_needed(Premises premises, Spot move, Budget& budget,
                         std::vector<Deduction>& proof) {
  constexpr std::size_t most_tested_facts = 1000;
  const PaddedGrid grid = premises.grid();
  std::map<Spot, bool> facts;
  for (Deduction& deduction : proof) {
    std::erase_if(deduction.cells,
                  [&](Spot spot) { return !facts.emplace(spot, deduction.are_mines).second; });
    for (const Spot spot : deduction.cells) premises.assume(grid.cell(spot), deduction.are_mines);
  }
  Refuter refuter(premises, budget);
  std::set<Spot> needed{move};
  for (auto deduction = proof.rbegin(); deduction != proof.rend(); ++deduction) {
    for (const Spot spot : deduction->cells) {
      facts.erase(spot);
      premises.assume(grid.cell(spot), std::nullopt);
    }
    std::erase_if(deduction->cells, [&](Spot spot) { return !needed.contains(spot); });
    if (deduction->cells.empty()) continue;
    const auto is_proved = [&](Spot spot) {
      return refuter.proves(deduction->evidence, Claim{spot, deduction->are_mines});
    };
    const std::vector<Spot> nearby = facts_near(grid, deduction->evidence, facts);
    for (const Spot fact : nearby) {
      if (needed.contains(fact)) continue;
      premises.assume(grid.cell(fact), std::nullopt);
      if (nearby.size() <= most_tested_facts &&
          std::all_of(deduction->cells.begin(), deduction->cells.end(), is_proved))
        continue;
      needed.insert(fact);
      premises.assume(grid.cell(fact), facts.at(fact));
    }
    for (const Spot fact : nearby) premises.assume(grid.cell(fact), facts.at(fact));
  }
}

void learn(const Deduction& deduction, Knowledge& known) {
  for (const Spot spot : deduction.cells)
    deduction.are_mines ? known.mark_mine(spot) : known.mark_safe(spot);
}

/// Finds each deduction's reason anew, since a reader knows only what the steps before it say.
std::vector<Step> steps_of(const Premises& premises, const std::vector<Deduction>& proof,
                           Spot move) {
  Knowledge known = premises.knowledge();
  std::vector<Step> steps;
  for (const Deduction& deduction : proof) {
    for (const Spot spot : deduction.cells) {
      if (known.status(spot) != Status::undecided || known.status(move) != Status::undecided)
        continue;
      steps.push_back(find_reason(known, deduction.evidence, {spot, deduction.are_mines}));
      learn(steps.back(), known);
    }
  }
  return steps;
}

NextMove put_into_words(const Premises& premises, const std::vector<Step>& steps, Spot move) {
  std::vector<const Step*> all;
  all.reserve(steps.size());
  for (const Step& step : steps) all.push_back(&step);
  const Letters letters(all);
  NextMove next{premises.in_view({move}).front(), {}, letters.drawn(premises)};
  Knowledge known = premises.knowledge();
  Narrator narrator(premises);
  for (const Step& step : steps) {
    if (auto told = narrator.tell(step, known, letters, move))
      next.steps.push_back(std::move(*told));
    learn(step, known);
  }
  return next;
}

}  // namespace

void add_next_move(const Position& seen, Premises premises, std::vector<Claim> certain,
                   Budget budget, Analysis& analysis) {
  const PaddedGrid grid = premises.grid();
  const auto is_flagged = [&](Spot spot) {
    return premises.is_in_view(grid.cell(spot)) &&
           seen.at(premises.to_view(grid.cell(spot))) == Tile::flagged;
  };
  std::erase_if(certain, [&](Claim claim) {
    if (!claim.is_mine || !is_flagged(claim.spot)) return false;
    premises.assume(grid.cell(claim.spot), true);
    return true;
  });
  const std::vector<Cell>& wanted =
      analysis.wrong_flags.empty() ? analysis.safe : analysis.wrong_flags;
  const auto is_wanted = [&](Spot spot) {
    return std::binary_search(wanted.begin(), wanted.end(), premises.to_view(grid.cell(spot)));
  };
  StepFinder finder(premises, std::move(certain), StepFinder::Charge::with_earlier_steps, budget);
  while (const std::optional<Deduction> deduction = finder.next()) {
    finder.apply(*deduction);
    const auto move = std::find_if(deduction->cells.begin(), deduction->cells.end(), is_wanted);
    if (move == deduction->cells.end()) continue;
    std::vector<Deduction> proof = finder.proof_of_last();
    keep_what_is_needed(premises, *move, budget, proof);
    analysis.next_move = put_into_words(premises, steps_of(premises, proof, *move), *move);
    if (is_flagged(*move))
      analysis.next_move->steps.back().text +=
          " The flag at " + premises.name_cells({*move}) + " is wrong.";
    return;
  }
  analysis.all_proved = false;
  const std::string cell = premises.name_cells({grid.spot(premises.from_view(wanted.front()))});
  const std::string text =
      "No layout has a mine at " + cell + ", but the work budget ran out before a proof was found.";
  analysis.next_move = NextMove{wanted.front(), {{text, {}, {wanted.front()}, {}}}, {}};
}

}  // namespace gridsolve::mines
