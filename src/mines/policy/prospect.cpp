#include "mines/policy/prospect.hpp"

#include <array>
#include <bit>

#include "mines/policy/patch.hpp"

namespace gridsolve::mines::policy {
namespace {

struct Clue {
  /// Without the centre, which is taken to be safe.
  Patch cells;
  int needed;
  bool sees_centre;
};

struct Surroundings {
  Patch undecided = 0;
  std::array<Clue, 24> clues;
  int clue_count = 0;
};

Surroundings look_around(const Situation& situation, Spot spot) {
  const Knowledge& knowledge = situation.knowledge();
  const Neighbours undecided = knowledge.around(spot, Status::undecided);
  Patch clues = 0;
  for (unsigned rest = undecided; rest != 0; rest &= rest - 1) {
    const int direction = std::countr_zero(rest);
    const auto* member =
        situation.census().place(spot + knowledge.grid().steps()[direction]).member;
    if (member != nullptr) clues |= patch_around(neighbour_bits[direction], member->clues);
  }
  Surroundings found;
  found.undecided = patches_at_centre[undecided];
  for (constexpr Patch centre = Patch{1} << patch_centre; clues != 0; clues &= clues - 1) {
    const int bit = std::countr_zero(clues);
    const Spot clue = spot_in_patch(knowledge.grid(), spot, bit);
    const Patch cells = patch_around(bit, knowledge.undecided_around(clue));
    found.clues[found.clue_count++] = {cells & ~centre, knowledge.mines_needed(clue),
                                       (cells & centre) != 0};
  }
  return found;
}

}  // namespace

Prospect prospect_of(const Situation& situation, const Survey& survey, Spot spot) {
  const Surroundings around = look_around(situation, spot);
  const std::span<const Clue> clues(around.clues.data(), around.clue_count);
  const auto for_each_cell = [&](Patch cells, auto visit) {
    for (; cells != 0; cells &= cells - 1) {
      visit(spot_in_patch(situation.knowledge().grid(), spot, std::countr_zero(cells)));
    }
  };

  Patch questions = around.undecided;
  for (const Clue& clue : clues) {
    if ((clue.cells & ~questions) == 0) questions &= ~clue.cells;
  }
  Prospect prospect;
  prospect.questions = std::popcount(questions);
  const auto add_question = [&](float mine) {
    prospect.all_safe *= 1 - mine;
    prospect.all_mines *= mine;
    prospect.variance += mine * (1 - mine);
  };

  // Cells that share a clue's only mine make one question between them.
  for (const Clue& clue : clues) {
    const Patch shared = clue.cells & questions;
    if (clue.needed != 1 || std::popcount(shared) < (clue.sees_centre ? 1 : 2)) continue;
    float mine = 0;
    for_each_cell(shared, [&](Spot cell) { mine += survey.doubt(cell); });
    if (clue.sees_centre) mine /= static_cast<float>(situation.safety(spot));
    mine = mine < 1 ? mine : 1;
    add_question(mine);
    questions &= ~shared;
  }
  for_each_cell(questions, [&](Spot cell) {
    add_question(survey.doubt(cell));
    prospect.interior_questions += survey.is_interior(cell) ? 1 : 0;
  });
  return prospect;
}

}  // namespace gridsolve::mines::policy
