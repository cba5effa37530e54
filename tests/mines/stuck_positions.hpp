#pragma once

#include <vector>

#include "gridsolve/mines/game.hpp"
#include "gridsolve/mines/policy.hpp"
#include "mines/engine/deducer.hpp"

namespace gridsolve::mines::test {

/// Plays Expert games as a person would, flagging and opening what single numbers give. Returns
/// `count` snapshots in which no single number gives a move, but some cell is certainly safe.
inline std::vector<Game> stuck_games(std::size_t count, std::uint64_t seed) {
  std::vector<Game> stuck;
  for (std::uint64_t number = 0; stuck.size() < count; ++number) {
    Game game(expert, seed, Rules::modern, number);
    game.open({3, 3});
    while (game.state() == GameState::playing && stuck.size() < count) {
      Deducer deducer(game.position(), true);
      const std::optional<Spot> safe = deducer.next_safe(Reasoning::single);
      for (const Spot mine : deducer.mines()) {
        const Cell cell = deducer.grid().cell(mine);
        if (game.position().at(cell) == Tile::hidden) game.toggle_flag(cell);
      }
      for (auto spot = safe; spot; spot = deducer.take_safe())
        game.open(deducer.grid().cell(*spot));
      if (safe) continue;
      const Move move =
          best_moves(game.position(), {.effort = Effort::fast, .trust_flags = true}).at(0);
      if (move.safety == 1) stuck.push_back(game);
      game.open(move.cell);
    }
  }
  return stuck;
}

}  // namespace gridsolve::mines::test
