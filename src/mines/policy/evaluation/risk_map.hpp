#pragma once

#include <optional>
#include <span>
#include <vector>

#include "mines/policy/situation/situation.hpp"

namespace gridsolve::mines::policy {

/// Looks over a whole situation for openings, and for 50/50s that are forming.
///
/// Two cells side by side with one mine, or a 2 x 2 square with two on a diagonal, can be swapped
/// unseen if all cells that could tell are mines. Half of such layouts are lost whatever the play:
/// that half is the pattern's *risk*. A guess inside a pattern costs nothing in those layouts.
class RiskMap {
 public:
  struct Totals {
    float frontier_pair_risk = 0;
    float interior_pair_risk = 0;
    float frontier_square_risk = 0;
    float interior_square_risk = 0;
    float largest_risk = 0;
    /// The chance to survive all the patterns, if they were independent.
    float survival = 1;
    /// The expected number of undecided cells that are safe with all their undecided neighbours.
    float openings = 0;
    float best_interior_opening = 0;
    /// How often an interior cell shares a side with a cell that is decided or outside.
    float interior_rim = 0;
  };

  void draw(const Situation& situation);

  [[nodiscard]] const Totals& totals() const { return totals_; }
  /// The chance of a mine: 0 unless the cell is undecided.
  [[nodiscard]] float mine_chance(Spot spot) const { return mine_chance_[margin_ + spot]; }
  [[nodiscard]] bool is_interior(Spot spot) const { return interior_[margin_ + spot] != 0; }
  /// The interior cells around a cell.
  [[nodiscard]] float interior_around(Spot spot) const;
  /// The part of an undecided cell's chance of a mine that would be lost to a 50/50 anyway.
  [[nodiscard]] float sunk_risk(Spot spot) const;
  /// What a guess at an undecided cell adds to the chance of losing.
  [[nodiscard]] float hazard(Spot spot) const {
    const float sunk = sunk_risk(spot);
    return (mine_chance(spot) - sunk) / (1 - sunk);
  }
  /// A cell that is a mine only within a 50/50, which is all but always the best guess.
  [[nodiscard]] std::optional<Spot> free_guess() const { return free_guess_; }

 private:
  void draw_maps();
  void scan();
  void weigh_pair(Spot first, int along, int across, float walled);
  void weigh_square(Spot first, float walled);
  [[nodiscard]] double pattern_chance(std::span<const Spot> mines, std::span<const Spot> safe,
                                      std::span<const Spot> walls) const;
  void record(double risk, std::span<const Spot> cells, bool exact);

  const Situation* situation_ = nullptr;
  int stride_ = 0;
  int margin_ = 0;
  Spot first_ = 0;
  Spot end_ = 0;
  /// The chance that a cell can never show a number: that it is a mine, or outside.
  std::vector<float> blind_;
  std::vector<float> mine_chance_;
  std::vector<float> undecided_;
  std::vector<float> interior_;
  std::vector<float> risk_;
  Totals totals_;
  std::optional<Spot> free_guess_;
};

}  // namespace gridsolve::mines::policy
