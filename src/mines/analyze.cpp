#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <set>

#include "core/parallel.hpp"
#include "gridsolve/mines/analysis.hpp"
#include "mines/engine/deducer.hpp"
#include "mines/policy/moves.hpp"
#include "mines/proofs/conflict.hpp"
#include "mines/proofs/next_move.hpp"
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

/// An analysis without proofs.
struct Findings {
  Analysis analysis;
  /// For the proofs: the certain cells that the premises do not give, unseen ones too.
  std::vector<Claim> certain;
};

/// Lists the certain cells and gives every hidden cell its odds.
Findings describe_cells(const Position& seen, const Premises& premises, const Knowledge& knowledge,
                        const Odds& odds, bool wants_proofs) {
  const PaddedGrid& grid = knowledge.grid();
  std::vector<double> undecided(grid.size(), odds.interior_probability);
  for (const CellOdds& cell : odds.frontier) undecided[cell.spot] = cell.mine_probability;
  Findings findings;
  Analysis& analysis = findings.analysis;
  analysis.mine_probability.reserve(seen.tiles.size());
  for (Cell cell; cell.row < grid.rows(); ++cell.row) {
    for (cell.column = 0; cell.column < grid.columns(); ++cell.column) {
      const Spot spot = grid.spot(cell);
      const Status status = knowledge.status(spot);
      const bool is_in_view = premises.is_in_view(cell);
      // The odds of the interior are not those of unseen cells.
      if (!is_in_view && knowledge.around(spot, Status::open) == 0) continue;
      double probability = undecided[spot];
      if (status == Status::open) probability = std::numeric_limits<double>::quiet_NaN();
      if (status == Status::safe) probability = 0;
      if (status == Status::mine) probability = 1;
      if (is_in_view) analysis.mine_probability.push_back(probability);
      if (probability != 0 && probability != 1) continue;
      if (wants_proofs && premises.position.at(cell) == Tile::hidden)
        findings.certain.push_back({spot, probability == 1});
      if (!is_in_view) continue;
      const Cell shown = premises.to_view(cell);
      (probability == 1 ? analysis.mines : analysis.safe).push_back(shown);
      if (probability == 0 && seen.at(shown) == Tile::flagged)
        analysis.wrong_flags.push_back(shown);
    }
  }
  return findings;
}

Deducer deducer_for(const Premises& premises, std::uint64_t budget, const Execution& execution) {
  Deducer deducer(premises.position, true);
  deducer.set_crop(premises.crop);
  deducer.counter().set_execution(&execution);
  deducer.counter().set_budget(budget);
  return deducer;
}

/// Nothing if no layout fits. The counter's memory is freed before proofs or conflicts are sought.
std::optional<Findings> odds_and_moves(const Position& seen, const Premises& premises,
                                       const AnalysisOptions& options, const Execution& execution) {
  Deducer deducer = deducer_for(premises, options.budget, execution);
  if (!deducer.narrow()) return std::nullopt;
  const Odds& odds = deducer.counter().count(deducer, options.density);
  if (!odds.possible) return std::nullopt;

  Findings findings =
      describe_cells(seen, premises, deducer, odds, options.explain || options.next_move);
  Analysis& analysis = findings.analysis;
  analysis.exact = odds.exact;
  if (!deducer.mine_count() || premises.crop) analysis.density = options.density;
  std::set<Spot> unsure;
  for (const Cell cell : options.unsure) {
    if (cell.row < 0 || cell.row >= seen.rows || cell.column < 0 || cell.column >= seen.columns) {
      throw Error("an unsure cell lies outside the position");
    }
    unsure.insert(deducer.grid().spot(premises.from_view(cell)));
  }
  for (std::vector<Cell>* cells : {&analysis.safe, &analysis.wrong_flags}) {
    std::erase_if(*cells, [&](Cell cell) {
      return unsure.contains(deducer.grid().spot(premises.from_view(cell)));
    });
  }
  policy::Ranking ranking = policy::rank_moves(
      deducer, odds, deducer.counter(),
      {.effort = options.effort, .count = options.move_count, .density = options.density}, unsure);
  analysis.moves = std::move(ranking.moves);
  for (Move& move : analysis.moves) move.cell = premises.to_view(move.cell);
  for (const Cell cell : ranking.fifty_fifty)
    analysis.fifty_fifty.push_back(premises.to_view(cell));
  return findings;
}

bool fits_if_cut(const Position& seen, AnalysisOptions options, const Execution& execution) {
  options.cut = {true, true, true, true};
  Deducer deducer = deducer_for({seen, options}, Counter::default_budget, execution);
  return deducer.is_possible() && deducer.complete();
}

}  // namespace

Analysis analyze(const Position& position, const AnalysisOptions& options,
                 const Execution& execution) {
  check_position(position);
  check_density(options.density);
  if (options.budget > max_budget) {
    throw Error("the work budget can be at most " + std::to_string(max_budget) + " steps");
  }
  const Premises premises(position, options);
  const double share_of_odds = options.explain || options.next_move ? 0.5 : 1;
  const Execution afterwards = execution_step(execution, share_of_odds, 1);
  std::optional<Findings> findings =
      odds_and_moves(position, premises, options, execution_step(execution, 0, share_of_odds));
  if (!findings) {
    ImpossiblePosition conflict = find_conflict(premises, options.budget, afterwards);
    conflict.fits_if_cut = fits_if_cut(position, options, afterwards);
    throw ImpossiblePosition(conflict);
  }
  Analysis& analysis = findings->analysis;
  const Budget budget(options.budget, &afterwards);
  if (options.next_move && !analysis.safe.empty())
    add_next_move(position, premises, findings->certain, budget, analysis);
  if (options.explain) add_proofs(premises, findings->certain, budget, analysis);
  return std::move(analysis);
}

std::vector<Move> best_moves(const Position& position, const MoveOptions& options) {
  check_position(position);
  check_density(options.density);
  Deducer deducer(position, options.trust_flags);
  if (deducer.narrow()) {
    const Odds& odds = deducer.counter().count(deducer, options.density);
    if (odds.possible) return policy::rank_moves(deducer, odds, deducer.counter(), options).moves;
  }
  throw NoAnswer("no layout of mines fits the position; analyze it to see which numbers clash");
}

}  // namespace gridsolve::mines
