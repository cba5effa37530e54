#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "gridsolve/mines/board.hpp"
#include "mines/engine/deducer.hpp"
#include "mines/policy/guesser.hpp"

namespace gridsolve::mines::policy {

/// Plays whole games. All that it learns of a board comes through `Open`.
class Player {
 public:
  /// Opens a spot of the level's `PaddedGrid`, and gives its number, or nothing for a mine.
  using Open = std::function<std::optional<int>(Spot)>;

  explicit Player(const EffortLimits& limits, const Weights& weights = fitted_weights)
      : guesser_(limits, Counter::default_density, weights) {}

  /// Plays until a mine goes off or only mines are left. Returns the number of guesses.
  int play(Level level, std::optional<Cell> safe_start, const Open& open);

 private:
  /// The spots opened so far, each followed by its number.
  using History = std::vector<std::int32_t>;

  void begin(Level level);
  [[nodiscard]] Guess guess();

  Guesser guesser_;
  Level level_;
  Deducer deducer_{1, 1};
  History history_;
  /// Games begin in few ways, so their first guesses are remembered.
  std::map<History, Guess> openings_;
};

}  // namespace gridsolve::mines::policy
