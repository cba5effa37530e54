#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "mines/policy/layouts.hpp"

namespace gridsolve::mines::policy {

/// Finds, by exact search, in how many of a list of layouts the best play wins.
///
/// A guess keeps the layouts in which its cell is safe. Its number, and those of all cells that
/// then prove safe, split them into subsets, and its wins are the sum of the subsets' wins.
class Endgame {
 public:
  struct Choice {
    /// An index of `Layouts::spots`.
    int cell = 0;
    int wins = 0;
  };

  /// Starts on a list, which must outlive the calls below. Together they may visit `budget`
  /// layouts, and give nothing past that.
  /// With a `width`, only that many of the safest guesses are tried in each large subset, which
  /// gives the wins of good play instead of the best.
  void begin(const Layouts& layouts, std::int64_t budget, int width = most_listed_cells);
  /// The best guess, where no cell is safe in all layouts.
  [[nodiscard]] std::optional<Choice> best_guess();
  /// The wins after opening a cell, if they exceed `floor`, and else a bound that does not.
  [[nodiscard]] std::optional<int> wins_after(int cell, int floor = -1);

 private:
  /// The layouts that are still possible at some point of the search, as a run of `stack_`.
  struct Subset {
    int begin = 0;
    int size = 0;
  };
  /// A subset that no safe cell splits, with an upper bound on its wins.
  struct Leaf {
    Subset subset;
    int bound = 0;
    std::uint64_t key = 0;
  };
  struct Memo {
    std::uint64_t key = 0;
    std::int32_t wins = 0;
    std::uint16_t search = 0;
    bool exact = false;
  };
  /// Cells with the layouts in which they are safe, safest first.
  struct Guesses {
    std::array<std::uint32_t, most_listed_cells> ranks;
    int count = 0;
    CellSet always_safe = 0;
  };
  /// What is left of a subset once a cell proves safe.
  struct Survivors {
    Subset subset;
    CellSet safe = 0;
    bool dead = false;
  };

  // These return exact wins if those exceed `floor`, and else a bound that does not.
  [[nodiscard]] Choice search(Subset subset, int floor);
  [[nodiscard]] int leaf_wins(const Leaf& leaf, int floor);
  [[nodiscard]] int wins_of(const Survivors& survivors, CellSet opened, int floor);

  [[nodiscard]] Guesses rank_guesses(Subset subset);
  [[nodiscard]] Survivors keep_safe(Subset subset, int cell);
  [[nodiscard]] int split(Subset subset, CellSet safe, CellSet opened);
  void add_leaf(Subset subset);
  [[nodiscard]] Subset reserve(int size);
  [[nodiscard]] Memo& memo_for(std::uint64_t key) { return memos_[key & memo_mask_]; }

  const Layouts* layouts_ = nullptr;
  CellSet all_cells_ = 0;
  std::vector<CellSet> stack_;
  int top_ = 0;
  std::vector<Leaf> leaves_;
  std::vector<Memo> memos_;
  std::size_t memo_mask_ = 0;
  std::uint16_t search_ = 0;
  std::int64_t budget_ = 0;
  int width_ = 0;
};

}  // namespace gridsolve::mines::policy
