#pragma once

#include <bit>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "gridsolve/mines/solve.hpp"

namespace gridsolve::reference {

/// Plays a board of at most about 20 cells by trying every layout. A set of cells is a bit mask.
class SmallBoard {
 public:
  using Cells = std::uint32_t;

  explicit SmallBoard(const mines::Board& board) : all_((1U << board.mines.size()) - 1) {
    const int size = board.rows * board.columns;
    for (int cell = 0; cell < size; ++cell) {
      mines_ |= Cells{board.mines[cell]} << cell;
      around_.push_back(0);
      for (int other = 0; other < size; ++other) {
        const bool near = std::abs(cell / board.columns - other / board.columns) <= 1 &&
                          std::abs(cell % board.columns - other % board.columns) <= 1;
        if (near) around_.back() |= 1U << other;
      }
    }
    known_ = 1U << (board.start->row * board.columns + board.start->column);
    for (const Rule rule : {Rule::single, Rule::pair, Rule::all_numbers, Rule::count}) play(rule);
  }

  [[nodiscard]] bool no_guess() const { return (known_ | mines_) == all_; }
  [[nodiscard]] mines::Difficulty difficulty() const { return difficulty_; }
  [[nodiscard]] bool needs_mine_count() const { return needs_mine_count_; }
  [[nodiscard]] bool is_known(int cell) const { return (known_ >> cell & 1) != 0; }

 private:
  enum class Rule { single, pair, all_numbers, count };

  [[nodiscard]] Cells opened() const { return known_ & ~mines_; }

  // Each constraint is a set of cells whose number of mines is known.
  void learn(const std::vector<Cells>& constraints) {
    Cells unknown = 0;
    for (const Cells cells : constraints) unknown |= cells & ~known_;
    Cells doubtful = 0;
    for (Cells changed = unknown; changed != 0; changed = (changed - 1) & unknown) {
      bool fits = true;
      for (std::size_t index = 0; fits && index < constraints.size(); ++index) {
        fits = std::popcount((mines_ ^ changed) & constraints[index]) ==
               std::popcount(mines_ & constraints[index]);
      }
      if (fits) doubtful |= changed;
    }
    known_ |= unknown & ~doubtful;
  }

  void apply(Rule rule) {
    std::vector<Cells> clues;
    for (std::size_t cell = 0; cell < around_.size(); ++cell) {
      if ((opened() >> cell & 1) != 0) clues.push_back(around_[cell]);
    }
    for (const Cells clue : clues) {
      learn({clue});
      if (rule != Rule::pair) continue;
      for (const Cells other : clues) learn({clue, other});
    }
    if (rule == Rule::count) clues.push_back(all_);
    if (rule >= Rule::all_numbers) learn(clues);
  }

  void play(Rule rule) {
    if (no_guess()) return;
    const Cells opened_before = opened();
    for (Cells before = 0; before != known_;) {
      before = known_;
      apply(rule);
    }
    if (rule == Rule::count && opened() != opened_before) needs_mine_count_ = true;
    if (known_ != all_ && (no_guess() || (mines_ & ~known_) == 0)) {
      needs_mine_count_ = true;
      known_ = all_;
    }
    if (opened() == opened_before) return;
    difficulty_ = rule == Rule::single ? mines::Difficulty::easy
                  : rule == Rule::pair ? mines::Difficulty::medium
                                       : mines::Difficulty::hard;
  }

  Cells all_;
  Cells mines_ = 0;
  Cells known_ = 0;
  std::vector<Cells> around_;
  mines::Difficulty difficulty_ = mines::Difficulty::easy;
  bool needs_mine_count_ = false;
};

}  // namespace gridsolve::reference
