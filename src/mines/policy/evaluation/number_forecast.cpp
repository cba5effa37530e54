#include "mines/policy/evaluation/number_forecast.hpp"

#include <array>
#include <bit>

#include "mines/engine/window.hpp"

namespace gridsolve::mines::policy {
namespace {

struct NearbyClue {
  /// Without the centre, which is taken to be safe.
  Window cells;
  int needed;
  bool sees_centre;
};

struct Surroundings {
  Window undecided = 0;
  std::array<NearbyClue, 24> clues;
  int clue_count = 0;
};

Surroundings look_around(const Situation& situation, Spot spot) {
  const Knowledge& knowledge = situation.knowledge();
  Surroundings found;
  found.undecided = window_of(knowledge.around(spot, Status::undecided));
  Window clues = 0;
  for_each_in_window(knowledge.grid(), spot, found.undecided, [&](Spot cell, int place) {
    const auto* member = situation.odds().place(cell).member;
    if (member != nullptr) clues |= window_of(member->clues, place);
  });
  for_each_in_window(knowledge.grid(), spot, clues, [&](Spot clue, int place) {
    constexpr Window centre = Window{1} << window_centre;
    const Window cells = window_of(knowledge.undecided_around(clue), place);
    found.clues[found.clue_count++] = {cells & ~centre, knowledge.mines_needed(clue),
                                       (cells & centre) != 0};
  });
  return found;
}

}  // namespace

NumberForecast forecast_number(const Situation& situation, const RiskMap& risks, Spot spot) {
  const Surroundings around = look_around(situation, spot);
  const std::span<const NearbyClue> clues(around.clues.data(), around.clue_count);
  const PaddedGrid& grid = situation.knowledge().grid();

  Window questions = around.undecided;
  for (const NearbyClue& clue : clues) {
    if ((clue.cells & ~questions) == 0) questions &= ~clue.cells;
  }
  NumberForecast forecast;
  forecast.questions = std::popcount(questions);
  const auto add_question = [&](float mine) {
    forecast.all_safe *= 1 - mine;
    forecast.all_mines *= mine;
    forecast.variance += mine * (1 - mine);
  };

  // Cells that share a clue's only mine make one question between them.
  for (const NearbyClue& clue : clues) {
    const Window shared = clue.cells & questions;
    if (clue.needed != 1 || std::popcount(shared) < (clue.sees_centre ? 1 : 2)) continue;
    float mine = 0;
    for_each_in_window(grid, spot, shared,
                       [&](Spot cell, int) { mine += risks.mine_chance(cell); });
    if (clue.sees_centre) mine /= static_cast<float>(situation.safety(spot));
    add_question(mine < 1 ? mine : 1);
    questions &= ~shared;
  }
  for_each_in_window(grid, spot, questions, [&](Spot cell, int) {
    add_question(risks.mine_chance(cell));
    forecast.interior_questions += risks.is_interior(cell) ? 1 : 0;
  });
  return forecast;
}

}  // namespace gridsolve::mines::policy
