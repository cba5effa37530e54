#pragma once

#include <cstddef>
#include <optional>

#include "gridsolve/mines/position.hpp"
#include "mines/engine/deducer.hpp"
#include "mines/policy/guesser.hpp"

namespace gridsolve::mines {

/// Chooses the moves of a game that must end with every safe cell open and every mine flagged.
/// It spends at most one move on a cell, and guesses only when no cell is certain.
class Player {
 public:
  struct Step {
    Cell cell;
    bool is_flag = false;
    /// Below 1 for a guess.
    double safety = 1;
  };

  /// `start` is a position in which every cell is hidden.
  explicit Player(Position start);

  /// Tells the number of a cell that has been opened.
  void see(Cell cell, int number);

  /// The next move, whose outcome must be told before another is asked for. Nothing once the game
  /// is finished, or what was told is impossible.
  [[nodiscard]] std::optional<Step> next_step();

  [[nodiscard]] bool contradicted() const { return deducer_.contradiction(); }
  [[nodiscard]] const Position& position() const { return position_; }

 private:
  [[nodiscard]] Tile& tile(Cell cell);
  [[nodiscard]] std::optional<Step> next_flag();
  [[nodiscard]] Step guess();

  Position position_;
  Deducer deducer_;
  policy::Guesser guesser_;
  std::size_t flags_ = 0;
};

}  // namespace gridsolve::mines
