#pragma once

#include <optional>
#include <vector>

#include "mines/engine/budget.hpp"
#include "mines/engine/deducer.hpp"
#include "mines/proofs/premises.hpp"

namespace gridsolve::mines {

/// That a cell is a mine, or that it is safe.
struct Claim {
  Spot spot = 0;
  bool is_mine = false;
};

/// Some of what a position says.
struct Evidence {
  /// Opened cells whose numbers count. Other opened cells are merely safe.
  std::vector<Spot> clues;
  bool uses_mine_count = false;
};

/// In reading order.
[[nodiscard]] std::vector<Spot> all_clues(const Knowledge& knowledge);

/// Tests what a part of a position's numbers proves. Each test takes time in proportion to the
/// rectangle around its clues, or to the board if it uses the mine count.
class Refuter {
 public:
  /// The arguments must outlive it. The premises may change between calls.
  Refuter(const Premises& premises, Budget& budget);
  Refuter(const Refuter&) = delete;
  Refuter& operator=(const Refuter&) = delete;

  /// Whether no layout fits the evidence and denies the claim; with no claim, whether none fits at
  /// all. It is false where the budget does not allow an answer.
  [[nodiscard]] bool proves(const Evidence& evidence, std::optional<Claim> claim);

  /// Drops clues, the first ones for choice, until the proof needs each that is left.
  void minimize(Evidence& evidence, std::optional<Claim> claim);

  /// Whether some test has lacked the budget, so that evidence may not be minimal.
  [[nodiscard]] bool ran_out() const { return ran_out_; }

 private:
  [[nodiscard]] Area area_of(const Evidence& evidence, std::optional<Claim> claim) const;
  /// Minimizes `count` clues from `first` on, and returns how many of them stay.
  std::size_t minimize(Evidence& evidence, std::optional<Claim> claim, std::size_t first,
                       std::size_t count);

  const Premises& premises_;
  PaddedGrid grid_;
  Budget& budget_;
  /// Reports the share of the whole budget, not that of one test.
  Execution execution_;
  Deducer deducer_;
  Evidence fewer_;
  bool ran_out_ = false;
};

}  // namespace gridsolve::mines
