#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/random.hpp"
#include "mines/boards/minefield.hpp"
#include "mines/boards/playthrough.hpp"

namespace gridsolve::mines {

/// Moves mines where a game is stuck. A round keeps the number of mines and the zero at the start,
/// but promises nothing else: a moved mine may spoil an earlier step, so play the board again.
class Repair {
 public:
  Repair(Minefield& field, Playthrough& game, Random& random)
      : field_(field), game_(game), random_(random) {}

  /// Lays or lifts single mines beside the numbers and plays on, then makes up the count at random
  /// places. `round` counts from 0. Returns the number of changes that it tried.
  std::size_t mend(Means means, int round);

  /// Pushes mines from the edge of the opened area into the rest. It leaves them packed, and is
  /// for boards that are too crowded for `mend`.
  void push_mines_away();

 private:
  [[nodiscard]] std::optional<Spot> random_clue();
  [[nodiscard]] Spot random_undecided_beside(Spot clue, bool is_mine);
  [[nodiscard]] bool wants_fewer_mines(int mines, int round);
  [[nodiscard]] bool would_betray_repair(Spot spot);
  void flip_undecided(Spot spot);
  void break_walls(Means means);
  void restore_count(int mines);
  [[nodiscard]] bool chance(int times, int in) {
    return static_cast<int>(random_.below(in)) < times;
  }

  Minefield& field_;
  Playthrough& game_;
  Random& random_;
  /// The clues among the first `listed_` opened cells, and some that no longer are.
  std::vector<Spot> clues_;
  std::size_t listed_ = 0;
};

}  // namespace gridsolve::mines
