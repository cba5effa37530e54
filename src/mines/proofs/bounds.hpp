#pragma once

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "mines/proofs/excerpt.hpp"

namespace gridsolve::mines {

/// Reasons about groups of cells, as good players do: "these hold at most one mine, so the rest of
/// that number's cells hold at least two".
///
/// "At most k mines" is kept as "at least so many safe cells", so that one rule serves both ways.
/// Separate groups among a number's cells use up its mines (or its safe cells), and that bounds the
/// safe cells (or the mines) of the rest.
class Bounds {
 public:
  /// A part of an earlier bound's cells.
  struct Share {
    int bound = 0;
    CellBits cells = 0;
  };

  /// At least `least` of `cells` are mines, or are safe.
  struct Bound {
    int demand = 0;
    CellBits cells = 0;
    bool of_mines = false;
    int least = 0;
    int toil = 0;
    std::vector<Share> shares = {};
  };

  /// Starts with each number's own cells. The arguments must outlive it.
  Bounds(const Excerpt& excerpt, Budget& budget);

  /// Adds the bounds that follow in one move from those so far. Returns whether there were any.
  bool deepen();

  /// The easiest bound that makes a cell a mine, or safe, by the groups so far.
  [[nodiscard]] std::optional<Bound> deciding(CellBits cell, bool is_mine);
  /// The easiest bound that asks for more cells than there are.
  [[nodiscard]] std::optional<Bound> contradiction();

  [[nodiscard]] Inference inference_of(const Bound& bound) const {
    return inference_of(bound, bound.cells);
  }

 private:
  /// The best choice of separate groups among some cells, by its first group.
  struct Choice {
    int least = 0;
    int toil = 0;
    /// -1 if the first cell is in no group.
    int bound = -1;
  };

  Choice choose(bool of_mines, CellBits cells);
  /// The bound on the rest of a demand's cells that the best groups within `cells` give.
  [[nodiscard]] Bound bound_on_rest(int demand, bool of_mines, CellBits cells);
  /// The easiest bound from groups that avoid `kept` which passes its cells by `excess` or more.
  [[nodiscard]] std::optional<Bound> easiest(bool of_mines, CellBits kept, int excess);
  [[nodiscard]] Inference inference_of(const Bound& bound, CellBits cells) const;

  const Excerpt& excerpt_;
  Budget& budget_;
  std::vector<Bound> bounds_;
  /// For safe cells and for mines.
  std::array<std::map<CellBits, Choice>, 2> choices_;
};

}  // namespace gridsolve::mines
