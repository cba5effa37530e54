#include "gridsolve/mines/analysis.hpp"

#include <limits>

#include "core/parallel.hpp"
#include "mines/engine/check_position.hpp"
#include "mines/engine/deducer.hpp"
#include "mines/policy/moves.hpp"
#include "mines/proofs/conflict.hpp"
#include "mines/proofs/prover.hpp"

namespace gridsolve::mines {
namespace {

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

}  // namespace gridsolve::mines
