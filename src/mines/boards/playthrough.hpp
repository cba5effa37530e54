#pragma once

#include <optional>
#include <vector>

#include "gridsolve/mines/solve.hpp"
#include "mines/boards/minefield.hpp"
#include "mines/engine/deducer.hpp"

namespace gridsolve::mines {

/// What a player may use.
struct Means {
  Difficulty hardest = Difficulty::hard;
  bool mine_count = true;
  /// The mine count is combined with numbers only among this many undecided cells.
  int most_cells_to_count = max_side * max_side;
};

[[nodiscard]] constexpr Reasoning strongest_without_count(Difficulty difficulty) {
  return difficulty == Difficulty::easy     ? Reasoning::single
         : difficulty == Difficulty::medium ? Reasoning::pair
                                            : Reasoning::component;
}

/// Plays a minefield by logic alone. Only the numbers of opened cells reach the deducer.
class Playthrough {
 public:
  /// The field must outlive this object.
  explicit Playthrough(const Minefield& field);

  /// Plays from the field's start as far as `means` allow, taking up a harder kind of proof only
  /// when the easier ones are used up.
  void play(Means means);

  /// Opens the safe cells that reasoning up to `cap` finds. Returns whether there were any.
  bool advance(Reasoning cap);

  /// Whether every safe cell is open.
  [[nodiscard]] bool won() const;
  [[nodiscard]] Difficulty difficulty() const { return difficulty_; }
  [[nodiscard]] bool needs_mine_count() const { return needs_mine_count_; }
  /// In the order of play.
  [[nodiscard]] const std::vector<Spot>& opened() const { return opened_; }
  /// With the known mines flagged.
  [[nodiscard]] Position position() const;

  [[nodiscard]] Deducer& deducer() { return deducer_; }
  [[nodiscard]] const Deducer& deducer() const { return deducer_; }

 private:
  void open(Spot spot);
  void finish_if_no_mine_is_left();

  const Minefield& field_;
  Deducer deducer_;
  std::vector<Spot> opened_;
  Difficulty difficulty_ = Difficulty::easy;
  bool needs_mine_count_ = false;
};

}  // namespace gridsolve::mines
