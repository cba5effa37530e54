#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include "gridsolve/mines/analysis.hpp"
#include "gridsolve/mines/simulate.hpp"
#include "mines/positions.hpp"
#include "reference/mines_best_play.hpp"

namespace gridsolve::mines {
namespace {

using test::typed;

constexpr std::array efforts{Effort::fast, Effort::standard, Effort::max};

Position untouched(Level level) {
  const auto cells = static_cast<std::size_t>(level.rows) * level.columns;
  return {level.rows, level.columns, level.mines, std::vector(cells, Tile::hidden)};
}

auto counts(const Simulation& result) {
  return std::array{result.games, result.wins, result.guesses};
}

/// The games won, and those played, over all layouts that spare the player's first click.
std::pair<int, int> play_every_layout(int side, int mines) {
  const Cell start = best_moves(untouched({side, side, mines}), {Effort::max}).at(0).cell;
  Board board{side, side, std::vector<std::uint8_t>(side * side), start};
  std::fill_n(board.mines.begin(), mines, 1);
  std::vector<Board> boards;
  do {
    if (!board.is_mine(start)) boards.push_back(board);
  } while (std::prev_permutation(board.mines.begin(), board.mines.end()));
  const Simulation result = simulate_boards(boards, {Effort::max}, {1});
  return {result.wins, result.games};
}

TEST(Player, IsOptimalOnThreeByThree) {
  const std::vector<std::pair<int, int>> optimal{{8, 8},   {24, 28}, {33, 56},
                                                 {27, 70}, {16, 56}, {6, 28}};
  for (int mines = 1; mines <= 6; ++mines)
    EXPECT_EQ(play_every_layout(3, mines), optimal[mines - 1]);
}

TEST(Player, IsOptimalOnFourByFour) {
  const std::vector<std::pair<int, int>> optimal{{15, 15},    {102, 105},   {400, 455},
                                                 {961, 1365}, {1461, 3003}, {1584, 5005}};
  for (int mines = 1; mines <= 6; ++mines)
    EXPECT_EQ(play_every_layout(4, mines), optimal[mines - 1]);
}

// Any change to a feature, a weight or the search shifts some of these games. Record new counts
// only after the benchmark has shown that the player is no weaker.
TEST(Player, RepeatsItsRecordOnExpert) {
  const RandomGames games{.seed = 12, .count = 300};
  using Counts = std::array<std::uint64_t, 3>;
  EXPECT_EQ(counts(simulate(games, {Effort::fast})), (Counts{300, 119, 961}));
  EXPECT_EQ(counts(simulate(games, {Effort::standard})), (Counts{300, 121, 955}));
}

TEST(BestMoves, TheSafestGuessIsNotTheBest) {
  for (const Effort effort : efforts) {
    const std::vector<Move> moves = best_moves(typed("1HHH/HH3H/HH1H", 4), {effort, 12});
    EXPECT_EQ(moves.at(0).cell, (Cell{1, 0}));
    EXPECT_DOUBLE_EQ(moves[0].safety, 0.7);
    EXPECT_EQ(moves[0].win_probability, 0.7);
    const auto safest = std::find_if(moves.begin(), moves.end(),
                                     [](const Move& move) { return move.cell == Cell{1, 1}; });
    ASSERT_NE(safest, moves.end());
    EXPECT_DOUBLE_EQ(safest->safety, 0.9);
    EXPECT_EQ(safest->win_probability, 0.6);
  }
}

TEST(BestMoves, MatchTheWholeGameTreeOnSmallPositions) {
  int guesses = 0;
  int fifty_fifties = 0;
  for (std::uint64_t seed = 0; seed < 1200; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Level level = seed % 2 == 0 ? Level{3, 5, 5} : Level{2, 7, 4};
    const Position position = test::scattered(test::seeded_board(level, seed), 0.5, random);
    reference::BestPlay tree(position);
    if (tree.layouts.size() > 40) continue;
    const auto layouts = static_cast<double>(tree.layouts.size());
    const std::vector<Move> moves = best_moves(position, {Effort::standard, 20});
    if (moves.empty()) continue;
    EXPECT_EQ(moves[0].win_probability, tree.wins() / layouts);
    for (const Move& move : moves) {
      const auto cell = static_cast<int>(move.cell.row * level.columns + move.cell.column);
      ASSERT_EQ(move.win_probability, tree.wins_after(cell) / layouts);
    }
    guesses += moves[0].safety < 1 ? 1 : 0;
    fifty_fifties += moves[0].reason.find("50/50") != std::string::npos ? 1 : 0;
  }
  EXPECT_GT(guesses, 100);
  EXPECT_GT(fifty_fifties, 20);
}

void expect_sound_moves(const Position& position, Effort effort, bool trust_flags = false) {
  const Analysis analysis = analyze(position, {.trust_flags = trust_flags, .move_count = 0});
  const std::vector<Move> moves = best_moves(position, {effort, 4, trust_flags});
  const auto& odds = analysis.mine_probability;
  ASSERT_EQ(moves.empty(), std::none_of(odds.begin(), odds.end(), [](double p) { return p < 1; }));
  std::set<Cell> cells;
  for (const Move& move : moves) {
    EXPECT_TRUE(cells.insert(move.cell).second);
    EXPECT_NEAR(move.safety, 1 - odds[move.cell.row * position.columns + move.cell.column], 1e-9);
    EXPECT_GT(move.safety, 0);
    EXPECT_EQ(move.safety == 1, !analysis.safe.empty());
    EXPECT_FALSE(move.reason.empty());
  }
  if (moves.empty()) return;
  EXPECT_EQ(best_moves(position, {effort, 1, trust_flags}).at(0).cell, moves[0].cell);
}

TEST(BestMoves, AgreeWithTheAnalysisOrRefuseWithIt) {
  int refused = 0;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    SCOPED_TRACE(seed);
    const Position position = test::small_position(seed, 8);
    try {
      expect_sound_moves(position, efforts[seed % 2], seed % 3 == 0);
    } catch (const ImpossiblePosition&) {
      EXPECT_THROW((void)best_moves(position, {.trust_flags = seed % 3 == 0}), NoAnswer);
      ++refused;
    }
  }
  EXPECT_GT(refused, 50);
}

TEST(BestMoves, AreSoundPastTheLookAheadsLimits) {
  for (const int side : {100, 200}) {
    Position position = untouched({side, side, side * side / 5});
    position.tiles[0] = number_tile(1);
    expect_sound_moves(position, Effort::max);
    position.mine_count.reset();
    expect_sound_moves(position, Effort::max);
  }
  Position wide = untouched({13, 13, 40});
  for (int row = 1; row < 13; row += 2) {
    for (int column = 1; column < 13; column += 2) wide.tiles[row * 13 + column] = number_tile(2);
  }
  expect_sound_moves(wide, Effort::standard);
}

TEST(BestMoves, RefuseMalformedInput) {
  EXPECT_THROW((void)best_moves({2, 2, 1, {Tile::hidden}}), Error);
  EXPECT_THROW((void)best_moves(typed("1H"), {.density = 1}), Error);
  EXPECT_TRUE(best_moves(typed("1H/HH"), {.count = 0}).empty());
}

TEST(Simulate, PlaysTheGamesThatGameDealsAsBestMovesWould) {
  constexpr Level level{10, 12, 24};
  constexpr std::uint64_t seed = 5;
  for (std::uint64_t number = 0; number < 60; ++number) {
    Game game(level, seed, Rules::classic, number);
    game.open(best_moves(untouched(level)).at(0).cell);
    std::uint64_t guesses = 0;
    while (game.state() == GameState::playing) {
      for (const Move& move : best_moves(game.position(), {.count = 100})) {
        game.open(move.cell);
        guesses += move.safety < 1 ? 1 : 0;
        if (move.safety < 1) break;
      }
    }
    const std::uint64_t wins = game.state() == GameState::won ? 1 : 0;
    EXPECT_EQ(counts(simulate({level, Rules::classic, seed, number, 1})),
              (std::array<std::uint64_t, 3>{1, wins, guesses}));
  }
}

TEST(Simulate, GivesTheSameForAnyNumberOfThreads) {
  for (const Effort effort : efforts) {
    const RandomGames games{.seed = 3, .count = effort == Effort::fast ? 200U : 30U};
    const auto expected = counts(simulate(games, {effort}, {1}));
    for (const unsigned threads : {2, 5}) {
      EXPECT_EQ(counts(simulate(games, {effort}, {threads})), expected);
    }
  }
}

TEST(Simulate, RunsAddUp) {
  const auto run = [](std::uint64_t first, std::uint64_t count) {
    return counts(simulate({expert, Rules::modern, 9, first, count}, {Effort::fast}));
  };
  auto sum = run(0, 70);
  const auto rest = run(70, 130);
  for (std::size_t index = 0; index < sum.size(); ++index) sum[index] += rest[index];
  EXPECT_EQ(sum, run(0, 200));
}

TEST(Simulate, AStoppedRunIsAShorterRun) {
  const auto after_fifty = [](const Simulation& so_far) { return so_far.games >= 50; };
  const Simulation stopped = simulate({.count = max_games}, {Effort::fast, after_fifty});
  ASSERT_GE(stopped.games, 50);
  EXPECT_EQ(counts(stopped), counts(simulate({.count = stopped.games}, {Effort::fast})));
}

TEST(Simulate, PlaysBoardsOfAnySizeAndDensity) {
  for (const Rules rules : {Rules::classic, Rules::modern}) {
    EXPECT_EQ(simulate({{1, 1, 0}, rules, 0, 0, 3}).wins, 3);
    EXPECT_EQ(simulate({{200, 200, 0}, rules, 0, 0, 1}).wins, 1);
    EXPECT_EQ(simulate({{200, 200, 4000}, rules, 0, 0, 3}).games, 3);
    EXPECT_EQ(simulate({{1, 300, 40}, rules, 0, 0, 20}).games, 20);
    EXPECT_EQ(simulate({{20, 20, 300}, rules, 0, 0, 20}).wins, 0);
  }
  EXPECT_EQ(simulate({{9, 9, 80}, Rules::classic, 0, 0, 5}).wins, 5);
  EXPECT_EQ(simulate({{9, 9, 77}, Rules::modern, 0, 0, 5}).wins, 5);
  EXPECT_THROW((void)simulate({{9, 9, 81}}), Error);
  EXPECT_THROW((void)simulate({.start = Cell{16, 0}}), Error);
  EXPECT_THROW((void)simulate({.count = max_games + 1}), Error);
}

TEST(Simulate, AFirstClickWithoutAPromiseIsAGuess) {
  const std::vector<Board> boards{{1, 2, {1, 0}, std::nullopt}, {1, 2, {0, 1}, std::nullopt}};
  EXPECT_EQ(counts(simulate_boards(boards)), (std::array<std::uint64_t, 3>{2, 1, 2}));
}

TEST(Simulate, GivesWilsonsInterval) {
  const auto [low, high] = Simulation{263, 81}.ci95();
  EXPECT_NEAR(low, 0.2553, 1e-4);
  EXPECT_NEAR(high, 0.3662, 1e-4);
  EXPECT_EQ(Simulation{}.ci95(), std::pair(0.0, 1.0));
}

}  // namespace
}  // namespace gridsolve::mines
