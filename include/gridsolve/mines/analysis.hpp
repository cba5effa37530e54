#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gridsolve/error.hpp"
#include "gridsolve/execution.hpp"
#include "gridsolve/mines/policy.hpp"
#include "gridsolve/mines/position.hpp"

namespace gridsolve::mines {

/// The largest `AnalysisOptions::budget`.
inline constexpr std::uint64_t max_budget = 10'000'000'000;

/// The sides past which the board goes on, unseen.
struct Cut {
  bool top = false;
  bool right = false;
  bool bottom = false;
  bool left = false;

  [[nodiscard]] bool any() const { return top || right || bottom || left; }
};

struct AnalysisOptions {
  /// Whether flags are mines. Otherwise they count as hidden cells.
  bool trust_flags = false;
  /// Where the position has no mine count: a cell's chance of a mine before any number is seen.
  /// It lies strictly between 0 and 1.
  double density = 0.2;
  /// Whether to prove each certain cell.
  bool explain = false;
  /// The most moves to list. With 0 the ranking is skipped, which is most of the time taken.
  std::size_t move_count = 3;
  Effort effort = Effort::standard;
  /// The work budget in steps, for the odds and again for each kind of proof. The default stands
  /// for some seconds and up to about 2 GiB. The thin frontiers that arise in play take none of it.
  std::uint64_t budget = 100'000'000;
  /// What proofs and errors call the first row and column. `Cell` values always count from 0.
  int count_from = 0;
  /// Whether to explain one move.
  bool next_move = false;
  /// With any side cut, the mine count only limits the mines in view, and the odds assume
  /// `density`. Results list only cells in view.
  Cut cut = {};
  /// The game's counter: all mines less all flags. With the position's flags added, it takes the
  /// place of the position's mine count.
  std::optional<int> mines_left = std::nullopt;
  /// Cells that stand as hidden only because they could not be read. They may be open already, so
  /// they are neither listed as safe nor offered as moves.
  std::vector<Cell> unsure = {};
};

/// Hidden cells that a text calls by a letter.
struct CellGroup {
  std::string name;
  std::vector<Cell> cells;
};

/// One deduction. It follows from `numbers`, the steps before it, and the flags that are certain.
struct ProofStep {
  std::string text;
  /// The opened cells that the text names, in reading order.
  std::vector<Cell> numbers;
  std::vector<Cell> safe;
  std::vector<Cell> mines;
  bool uses_mine_count = false;
};

/// The safe cell that is easiest to see, with the steps that it needs. A wrong flag comes before
/// any other cell.
struct NextMove {
  Cell cell;
  std::vector<ProofStep> steps;
  /// The letters of all the steps. No cell has two.
  std::vector<CellGroup> groups;
};

/// Why a cell is certain.
struct Proof {
  Cell cell;
  bool is_mine = false;
  /// Opened cells, in reading order, whose numbers settle the cell on their own (with the mine
  /// count if `uses_mine_count`, and with the flags if they are trusted). None can be dropped.
  std::vector<Cell> clues;
  bool uses_mine_count = false;
  /// A sentence or two for a player. It may build on earlier proofs.
  std::string text;
  /// The letters of this text alone.
  std::vector<CellGroup> groups = {};
};

struct Analysis {
  /// Row after row, and NaN where a cell is open. It is 0 or 1 only for a certain cell.
  std::vector<double> mine_probability;
  /// The hidden or flagged cells that are safe in every layout, in reading order.
  std::vector<Cell> safe;
  /// Those that are mines in every layout, flagged or not.
  std::vector<Cell> mines;
  /// The flags among `safe`.
  std::vector<Cell> wrong_flags;
  /// False past the work budget: `safe` and `mines` then hold but may be incomplete, and the other
  /// probabilities are estimates.
  bool exact = true;
  /// The density that the odds assume, if the position has no mine count or is cut.
  std::optional<double> density;
  /// Best first. It is empty if every hidden cell is a mine, or no moves were asked for.
  std::vector<Move> moves;
  /// With `explain`, one for each certain cell but the trusted flags, simple ones first.
  std::vector<Proof> proofs;
  /// False if the proofs passed the work budget, so that the hardest are missing.
  bool all_proved = true;
  /// If it was asked for, and some cell is safe.
  std::optional<NextMove> next_move = std::nullopt;
  /// If the best move is a pure 50/50, its cells in reading order. They are all equally good.
  std::vector<Cell> fifty_fifty = {};

  [[nodiscard]] std::optional<Move> best_move() const {
    return moves.empty() ? std::nullopt : std::optional(moves.front());
  }
};

/// No layout of mines fits a position.
class ImpossiblePosition : public NoAnswer {
 public:
  ImpossiblePosition(const std::string& message, std::vector<Cell> clues, bool uses_mine_count)
      : NoAnswer(message), clues(std::move(clues)), uses_mine_count(uses_mine_count) {}

  /// Opened cells whose numbers cannot all hold. None can be dropped, unless the search for them
  /// has passed the work budget.
  std::vector<Cell> clues;
  bool uses_mine_count;
  /// Whether the position would be possible with more of its sides cut.
  bool fits_if_cut = false;
};

/// What is certain in a position, the odds of the rest, and the best moves. All layouts that fit
/// the numbers and the mine count are equally likely.
///
/// Time is about linear in the cells for positions from play, and exponential in the width of the
/// frontier, up to the budget, where opened cells are scattered. It runs on one thread.
/// Throws `ImpossiblePosition`, or `Error` if the position or an option is malformed.
[[nodiscard]] Analysis analyze(const Position& position, const AnalysisOptions& options = {},
                               const Execution& execution = {});

}  // namespace gridsolve::mines
