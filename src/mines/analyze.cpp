#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/parallel.hpp"
#include "gridsolve/mines/analysis.hpp"
#include "mines/engine/deducer.hpp"
#include "mines/policy/moves.hpp"
#include "mines/proofs/conflict.hpp"
#include "mines/proofs/prover.hpp"

namespace gridsolve::mines {
namespace {

void check_position(const Position& position) {
  if (std::min(position.rows, position.columns) < 1 ||
      std::max(position.rows, position.columns) > max_side) {
    throw Error(fmt::format("a position has 1 to {} rows and columns, not {} rows and {} columns",
                            max_side, position.rows, position.columns));
  }
  const std::size_t cells = static_cast<std::size_t>(position.rows) * position.columns;
  if (position.tiles.size() != cells) {
    throw Error(fmt::format("the position has {} tiles, but its size asks for {}",
                            position.tiles.size(), cells));
  }
  if (*std::max_element(position.tiles.begin(), position.tiles.end()) > Tile::flagged) {
    throw Error("a tile must be a number from 0 to 8, hidden or flagged");
  }
  if (position.mine_count.value_or(0) < 0) throw Error("the mine count cannot be negative");
}

void check_density(double density) {
  if (density > 0 && density < 1) return;
  throw Error("the density must lie strictly between 0 and 1, such as 0.2");
}

/// Lists the certain cells and gives every hidden cell its odds.
void describe_cells(const Position& position, const Knowledge& knowledge, const Odds& odds,
                    Analysis& analysis) {
  const PaddedGrid& grid = knowledge.grid();
  std::vector<double> undecided(grid.size(), odds.interior_probability);
  for (const CellOdds& cell : odds.frontier) undecided[cell.spot] = cell.mine_probability;
  analysis.mine_probability.reserve(position.tiles.size());
  for (Cell cell; cell.row < position.rows; ++cell.row) {
    for (cell.column = 0; cell.column < position.columns; ++cell.column) {
      const Spot spot = grid.spot(cell);
      const Status status = knowledge.status(spot);
      double probability = undecided[spot];
      if (status == Status::open) probability = std::numeric_limits<double>::quiet_NaN();
      if (status == Status::safe) probability = 0;
      if (status == Status::mine) probability = 1;
      analysis.mine_probability.push_back(probability);
      if (probability == 1) analysis.mines.push_back(cell);
      if (probability != 0) continue;
      analysis.safe.push_back(cell);
      if (position.at(cell) == Tile::flagged) analysis.wrong_flags.push_back(cell);
    }
  }
}

/// Nothing if no layout fits. The counter's memory is freed before proofs or conflicts are sought.
std::optional<Analysis> odds_and_moves(const Position& position, const AnalysisOptions& options,
                                       const Execution& execution) {
  Deducer deducer(position, options.trust_flags);
  Counter& counter = deducer.counter();
  counter.set_execution(&execution);
  counter.set_budget(options.budget);
  if (!deducer.narrow()) return std::nullopt;
  const Odds& odds = counter.count(deducer, options.density);
  if (!odds.possible) return std::nullopt;

  Analysis analysis;
  analysis.exact = odds.exact;
  if (!position.mine_count) analysis.density = options.density;
  describe_cells(position, deducer, odds, analysis);
  analysis.moves = policy::best_moves_from(
      deducer, odds,
      {.effort = options.effort, .count = options.move_count, .density = options.density});
  return analysis;
}

}  // namespace

Analysis analyze(const Position& position, const AnalysisOptions& options,
                 const Execution& execution) {
  check_position(position);
  check_density(options.density);
  if (options.budget > max_budget) {
    throw Error("the work budget can be at most " + std::to_string(max_budget) + " steps");
  }
  const double share_of_odds = options.explain ? 0.5 : 1;
  const Execution afterwards = execution_step(execution, share_of_odds, 1);
  std::optional<Analysis> analysis =
      odds_and_moves(position, options, execution_step(execution, 0, share_of_odds));
  if (!analysis) throw_conflict(position, options, afterwards);
  if (options.explain) add_proofs(position, options, afterwards, *analysis);
  return std::move(*analysis);
}

std::vector<Move> best_moves(const Position& position, const MoveOptions& options) {
  check_position(position);
  check_density(options.density);
  Deducer deducer(position, options.trust_flags);
  if (deducer.narrow()) {
    const Odds& odds = deducer.counter().count(deducer, options.density);
    if (odds.possible) return policy::best_moves_from(deducer, odds, options);
  }
  throw NoAnswer("no layout of mines fits the position; analyze it to see which numbers clash");
}

}  // namespace gridsolve::mines
