#pragma once

#include <optional>
#include <vector>

#include "mines/engine/knowledge.hpp"

namespace gridsolve::mines {

/// A number that, under a supposition, decides its remaining cells.
struct Consequence {
  Spot clue = 0;
  std::vector<Spot> cells;
  bool are_mines = false;
};

/// Consequences that end at a number with too many or too few mines.
struct Chain {
  std::vector<Consequence> consequences;
  Spot broken_clue = 0;
  bool has_too_many = false;
};

/// One deduction that a player can follow, given the cells that earlier steps have decided.
struct Step {
  enum class Kind {
    single,     ///< One number is full, or needs all its cells.
    balance,    ///< `clues` need all the mines that `limits` and their own cells can give.
    chain,      ///< The opposite of the one conclusion leads along `chain` to a contradiction.
    cases,      ///< All ways to satisfy `clues` agree.
    mine_count  ///< `clues` together with the mine count.
  };

  Kind kind = Kind::single;
  std::vector<Spot> clues = {};
  std::vector<Spot> limits = {};
  std::vector<Spot> mines = {};
  std::vector<Spot> safe = {};
  Chain chain = {};

  [[nodiscard]] Spot first_decided() const { return mines.empty() ? safe.front() : mines.front(); }
};

/// The undecided cells that some of the clues touch, in reading order.
[[nodiscard]] std::vector<Spot> cells_touched(const Knowledge& known,
                                              const std::vector<Spot>& clues);

[[nodiscard]] int mines_needed(const Knowledge& known, const std::vector<Spot>& clues);

/// A balance of all these clues that decides a cell, if they are few and have one. The 1-1 and 1-2
/// patterns are its smallest cases.
[[nodiscard]] std::optional<Step> find_balance(const Knowledge& known,
                                               const std::vector<Spot>& clues);

/// The chain that refutes the opposite of a step's first conclusion, if it has a short one.
[[nodiscard]] std::optional<Chain> find_chain(const Knowledge& known, const Step& step);

}  // namespace gridsolve::mines
