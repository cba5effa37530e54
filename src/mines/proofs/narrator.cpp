#include "mines/proofs/narrator.hpp"

#include <utility>

#include "mines/proofs/step_text.hpp"

namespace gridsolve::mines {

std::optional<ProofStep> Narrator::tell(const Step& step, const Knowledge& known,
                                        const Letters& letters, Spot move) {
  std::set<std::size_t> needs;
  for (const Spot clue : step.evidence.clues) {
    for (const int offset : known.grid().steps()) {
      const auto aside = aside_of_.find(clue + offset);
      if (aside == aside_of_.end() || !needs.insert(aside->second).second) continue;
      needs.insert(asides_[aside->second].needs.begin(), asides_[aside->second].needs.end());
    }
  }
  const std::string own_text = describe(step, known, premises_, letters, move);
  std::vector<Cell> decided = premises_.in_view(step.cells);
  if (decided.size() < step.cells.size()) {
    for (const Spot spot : step.cells) {
      if (known.is_unseen(spot)) aside_of_[spot] = asides_.size();
    }
    asides_.push_back({step.evidence, decided.empty() ? own_text : "", needs});
  }
  if (decided.empty()) return std::nullopt;

  ProofStep told;
  told.uses_mine_count = step.evidence.uses_mine_count;
  std::set<Spot> numbers(step.evidence.clues.begin(), step.evidence.clues.end());
  std::set<Spot> recalled;
  for (const std::size_t index : needs) {
    Aside& aside = asides_[index];
    (aside.text.empty() ? recalled : numbers)
        .insert(aside.evidence.clues.begin(), aside.evidence.clues.end());
    if (!aside.text.empty()) told.text += std::exchange(aside.text, "") + ' ';
    told.uses_mine_count |= aside.evidence.uses_mine_count;
  }
  if (!recalled.empty()) {
    told.text.insert(0, "Recall the unseen cells settled by " +
                            premises_.name_numbers({recalled.begin(), recalled.end()}) + ". ");
  }
  numbers.merge(recalled);
  told.text += own_text;
  told.numbers = premises_.in_view({numbers.begin(), numbers.end()});
  (step.are_mines ? told.mines : told.safe) = std::move(decided);
  return told;
}

}  // namespace gridsolve::mines
