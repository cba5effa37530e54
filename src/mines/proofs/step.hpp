#pragma once

#include <optional>
#include <vector>

#include "mines/engine/knowledge.hpp"

namespace gridsolve::mines {

/// One deduction that a player can follow, given the cells that earlier steps have decided.
struct Step {
  enum class Kind {
    single,       ///< One number is full, or needs all its cells.
    balance,      ///< `clues` need all the mines that `limits` and their own cells can give.
    supposition,  ///< The opposite of the one conclusion contradicts `clues`.
    mine_count    ///< `clues` together with the mine count.
  };

  Kind kind = Kind::single;
  std::vector<Spot> clues = {};
  std::vector<Spot> limits = {};
  std::vector<Spot> mines = {};
  std::vector<Spot> safe = {};
};

/// The undecided cells that some of the clues touch, in reading order.
[[nodiscard]] std::vector<Spot> cells_touched(const Knowledge& known,
                                              const std::vector<Spot>& clues);

[[nodiscard]] int mines_needed(const Knowledge& known, const std::vector<Spot>& clues);

/// The balance that uses all these clues and decides a cell, if there is one. The 1-1 and 1-2
/// patterns are its smallest cases.
[[nodiscard]] std::optional<Step> find_balance(const Knowledge& known,
                                               const std::vector<Spot>& clues);

}  // namespace gridsolve::mines
