#include "gridsolve/mines/analysis.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "mines/engine/deducer.hpp"
#include "positions.hpp"
#include "reference/mines_layouts.hpp"

namespace gridsolve::mines::test {
namespace {

using Cells = std::vector<Cell>;

Analysis odds_of(const Position& position, AnalysisOptions options = {}) {
  options.move_count = 0;
  return analyze(position, options);
}

double expected_mines(const Analysis& analysis) {
  double sum = 0;
  for (const double probability : analysis.mine_probability) {
    if (!std::isnan(probability)) sum += probability;
  }
  return sum;
}

void expect_certainties_hold(const Analysis& analysis, const Board& board) {
  for (const Cell cell : analysis.safe) ASSERT_FALSE(board.is_mine(cell));
  for (const Cell cell : analysis.mines) ASSERT_TRUE(board.is_mine(cell));
}

std::string repeated(std::string_view part, int times) {
  std::string text;
  for (int time = 0; time < times; ++time) text += part;
  return text;
}

TEST(Analysis, TheMineCountProvesSafety) {
  EXPECT_EQ(odds_of(typed("H1HHH", 1)).safe, (Cells{{0, 3}, {0, 4}}));
  EXPECT_EQ(odds_of(typed("H1HHH")).safe, Cells{});
}

TEST(Analysis, TheMineCountChoosesBetweenLayouts) {
  EXPECT_EQ(odds_of(typed("H1H1H", 1)).safe, (Cells{{0, 0}, {0, 4}}));
  EXPECT_EQ(odds_of(typed("H1H1H", 2)).safe, (Cells{{0, 2}}));
}

TEST(Analysis, GoesOnPastTheEasyMoves) {
  const Position position = typed("HHHHHF/121H11", 3);
  EXPECT_EQ(odds_of(position).safe, (Cells{{0, 1}, {0, 3}, {1, 3}}));
  EXPECT_EQ(odds_of(position, {.trust_flags = true}).safe, (Cells{{0, 1}, {0, 3}, {0, 4}, {1, 3}}));
}

TEST(Analysis, CertaintiesAreExactlyZeroAndOne) {
  const Analysis analysis = odds_of(typed("H2H1HHHHHH", 5));
  EXPECT_EQ(analysis.mine_probability[0], 1);
  EXPECT_EQ(analysis.mine_probability[2], 1);
  EXPECT_EQ(analysis.mine_probability[4], 0);
}

TEST(Analysis, PointsOutFlagsOnSafeCells) {
  EXPECT_EQ(odds_of(typed("HFH/121")).wrong_flags, (Cells{{0, 1}}));
}

TEST(Analysis, StatesTheDensityOnlyWithoutACount) {
  const Analysis analysis = odds_of(typed("H1H1HH"), {.density = 0.25});
  EXPECT_EQ(analysis.density, 0.25);
  EXPECT_DOUBLE_EQ(analysis.mine_probability[2], 0.75);
  EXPECT_DOUBLE_EQ(analysis.mine_probability[5], 0.25);
  EXPECT_FALSE(odds_of(typed("H1H1HH", 2)).density);
}

TEST(Analysis, RefusesMalformedInput) {
  EXPECT_THROW(odds_of(Position{}), Error);
  EXPECT_THROW(odds_of(Position{2, 2, 1, {Tile::hidden}}), Error);
  EXPECT_THROW(odds_of(Position{1, 1, 1, {number_tile(11)}}), Error);
  for (const double density : {0.0, 1.0, std::nan("")}) {
    EXPECT_THROW(odds_of(typed("H1"), {.density = density}), Error);
  }
}

void expect_odds(const Position& position, const Analysis& analysis,
                 const reference::LayoutWeights& weights) {
  ASSERT_TRUE(analysis.exact);
  Cells safe;
  Cells mines;
  for (int index = 0; index < position.rows * position.columns; ++index) {
    const double probability = analysis.mine_probability[index];
    ASSERT_EQ(std::isnan(probability), is_open(position.tiles[index]));
    if (is_open(position.tiles[index])) continue;
    ASSERT_NEAR(probability, weights.mine[index] / weights.all, 1e-11);
    const Cell cell{index / position.columns, index % position.columns};
    if (weights.mine[index] == 0) safe.push_back(cell);
    if (weights.safe[index] == 0) mines.push_back(cell);
  }
  ASSERT_EQ(analysis.safe, safe);
  ASSERT_EQ(analysis.mines, mines);
}

TEST(Analysis, AgreesWithListingAllLayouts) {
  int impossible = 0;
  for (std::uint64_t seed = 0; seed < 4000 && !HasFailure(); ++seed) {
    const Position position = small_position(seed, 6);
    const AnalysisOptions options{.trust_flags = seed % 3 == 0, .density = 0.3};
    SCOPED_TRACE(text_of(position));
    const auto weights = reference::weigh_layouts(position, options.trust_flags, options.density);
    if (weights.all > 0) {
      expect_odds(position, odds_of(position, options), weights);
    } else {
      EXPECT_THROW(odds_of(position, options), ImpossiblePosition);
      ++impossible;
    }
  }
  EXPECT_GT(impossible, 200);
}

// One counter serves all positions, unreduced, so its cache and its handling of trivial clues show.
TEST(Counter, AgreesWithListingAllLayouts) {
  Counter counter;
  Knowledge knowledge(0, 0, std::nullopt);
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    const Position position = small_position(seed, 5);
    SCOPED_TRACE(text_of(position));
    knowledge.load(position, false);
    const auto weights = reference::weigh_layouts(position, false, Counter::default_density);
    const Odds& odds = counter.count(knowledge);
    ASSERT_EQ(odds.possible, weights.all > 0);
    if (!odds.possible) continue;
    ASSERT_NEAR(odds.log_layouts, std::log(weights.all), 1e-11);
    for (const CellOdds& cell_odds : odds.frontier) {
      const Cell cell = knowledge.grid().cell(cell_odds.spot);
      ASSERT_NEAR(cell_odds.mine_probability,
                  weights.mine[cell.row * position.columns + cell.column] / weights.all, 1e-11);
    }
  }
}

// Too wide to list, but a cell's odds must be the share of the layouts that remain with a mine
// there, and that count goes through other components and other plans.
TEST(Counter, WideFrontiersAgreeWithTheirOwnParts) {
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Deducer deducer(lattice(seeded_board({21, 21, 110}, seed)));
    ASSERT_TRUE(deducer.narrow());
    const Odds odds = deducer.counter().count(deducer);
    ASSERT_TRUE(odds.exact);
    ASSERT_GT(deducer.counter().spent(), 0U) << "the frontier should be too wide for a sweep";
    for (std::size_t index = 0; index < odds.frontier.size(); index += 40) {
      Deducer supposed = deducer;
      supposed.mark_mine(odds.frontier[index].spot);
      supposed.narrow();
      const Odds& part = supposed.counter().count(supposed);
      ASSERT_NEAR(part.possible ? std::exp(part.log_layouts - odds.log_layouts) : 0,
                  odds.frontier[index].mine_probability, 1e-10);
    }
  }
}

TEST(Analysis, LargeBoardsNeitherOverflowNorUnderflow) {
  for (const int mines : {300, 20'000, 88'000}) {
    Random random(mines);
    const Board board = seeded_board({300, 300, mines}, 1);
    const Analysis analysis = odds_of(scattered(board, 0.05, random));
    EXPECT_TRUE(analysis.exact);
    EXPECT_NEAR(expected_mines(analysis), mines, 1e-6);
    expect_certainties_hold(analysis, board);
  }
}

// Each of many like components has one mine or two, so the count fixes the share that has two.
TEST(Analysis, ManyComponentsShareAnExtremeCount) {
  constexpr int components = 1660;
  const std::string row = repeated("H1H1HF", 166);
  const std::string rows = row + repeated("/" + repeated("F", 996) + "/" + row, 9);
  Position position = typed(rows);
  for (Cell cell; cell.row < position.rows; cell.row += 2) {
    const int flags = cell.row == 0 || cell.row == position.rows - 1 ? 3 : 6;
    for (cell.column = 0; cell.column < position.columns; ++cell.column) {
      Tile& tile = position.tiles[cell.row * position.columns + cell.column];
      if (is_open(tile)) tile = number_tile(1 + flags);
    }
  }
  const auto flags = std::count(position.tiles.begin(), position.tiles.end(), Tile::flagged);
  for (const int doubles : {0, 1, 700, components - 1, components}) {
    position.mine_count = flags + components + doubles;
    const Analysis analysis = odds_of(position, {.trust_flags = true});
    EXPECT_TRUE(analysis.exact);
    EXPECT_NEAR(analysis.mine_probability[0], static_cast<double>(doubles) / components, 1e-12);
    EXPECT_EQ(analysis.safe.empty(), doubles % components != 0);
  }
}

TEST(Analysis, OneComponentMayHaveMoreLayoutsThanADoubleHolds) {
  const std::string hidden = repeated("H", 999);
  Position position = typed(hidden + "/" + repeated("H4", 499) + "H/" + hidden, 1300);
  const Analysis analysis = odds_of(position);
  EXPECT_TRUE(analysis.exact);
  EXPECT_NEAR(expected_mines(analysis), 1300, 1e-8);
  EXPECT_NEAR(analysis.mine_probability[3], analysis.mine_probability[995], 1e-12);
  Counter counter;
  counter.set_budget(AnalysisOptions().budget);
  EXPECT_GT(counter.count(Deducer(position)).log_layouts, std::log(1e308));
}

TEST(Analysis, TinyOddsAreNotCertainties) {
  const Analysis analysis = odds_of(typed(repeated("H1", 10) + "H"), {.density = 1e-320});
  EXPECT_EQ(analysis.safe, Cells{});
  EXPECT_EQ(analysis.mines, Cells{});
}

TEST(Analysis, EstimatesPastTheBudget) {
  const Position position = lattice(seeded_board({21, 21, 110}, 1));
  const Analysis exact = odds_of(position);
  const Analysis rough = odds_of(position, {.budget = 0});
  ASSERT_TRUE(exact.exact);
  ASSERT_FALSE(rough.exact);
  EXPECT_FALSE(rough.safe.empty());
  EXPECT_TRUE(
      std::includes(exact.safe.begin(), exact.safe.end(), rough.safe.begin(), rough.safe.end()));
  EXPECT_TRUE(std::includes(exact.mines.begin(), exact.mines.end(), rough.mines.begin(),
                            rough.mines.end()));
  double error = 0;
  for (std::size_t index = 0; index < position.tiles.size(); ++index) {
    if (is_open(position.tiles[index])) continue;
    error += std::abs(exact.mine_probability[index] - rough.mine_probability[index]);
  }
  EXPECT_LT(error / static_cast<double>(position.tiles.size()), 0.02);
  EXPECT_NEAR(expected_mines(rough), 110, 1);
}

TEST(Analysis, ProgressCanCancel) {
  struct Cancelled {};
  Random random(1);
  const Position position = scattered(seeded_board({100, 100, 3000}, 1), 0.4, random);
  const Execution execution{.progress = [](double) { throw Cancelled(); }};
  EXPECT_THROW((void)analyze(position, {}, execution), Cancelled);
}

}  // namespace
}  // namespace gridsolve::mines::test
