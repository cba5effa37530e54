#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>
#include <string>

#include "gridsolve/error.hpp"
#include "gridsolve/mines/game.hpp"
#include "gridsolve/mines/generate.hpp"
#include "mines/boards/layout.hpp"
#include "mines/positions.hpp"
#include "reference/small_board.hpp"

namespace gridsolve::mines {
namespace {

using test::text_of;

/// Each row ends in a line break, and `*` is a mine.
Board board_of(std::string_view text) {
  Board board{
      static_cast<int>(std::ranges::count(text, '\n')), static_cast<int>(text.find('\n')), {}, {}};
  for (const char cell : text) {
    if (cell != '\n') board.mines.push_back(cell == '*' ? 1 : 0);
  }
  return board;
}

std::string text_of(const Board& board) {
  std::string text;
  for (Cell cell; cell.row < board.rows; ++cell.row) {
    for (cell.column = 0; cell.column < board.columns; ++cell.column)
      text += board.is_mine(cell) ? '*' : cell == board.start ? 'o' : '.';
    text += '\n';
  }
  return text;
}

std::string text_of(const std::vector<Board>& boards) {
  std::string text;
  for (const Board& board : boards) text += text_of(board);
  return text;
}

// Every outcome must occur, and Pearson's statistic lie within five deviations of its mean.
void expect_even(const std::map<std::string, int>& counts, std::size_t outcomes, int draws) {
  ASSERT_EQ(counts.size(), outcomes);
  const auto freedom = static_cast<double>(outcomes - 1);
  const double expected = draws / (freedom + 1);
  double statistic = 0;
  for (const auto& [outcome, count] : counts) statistic += std::pow(count - expected, 2) / expected;
  EXPECT_LT(statistic, freedom + 5 * std::sqrt(2 * freedom));
}

TEST(Game, ZerosFloodThroughFlagsAndStopAtNumbers) {
  Game game(board_of("...*.\n.....\n...*.\n"));
  game.toggle_flag({1, 1});
  EXPECT_TRUE(game.open({1, 1}).empty());
  EXPECT_EQ(game.open({0, 0}).size(), 9U);
  EXPECT_EQ(text_of(game.position()), "001HH/002HH/001HH, 2");
  EXPECT_EQ(game.flag_count(), 0);
  EXPECT_TRUE(game.open({0, 0}).empty());
  EXPECT_TRUE(game.toggle_flag({0, 0}).empty());
  EXPECT_THROW(game.open({3, 0}), Error);
  EXPECT_THROW(game.chord({0, -1}), Error);
}

TEST(Game, AChordTrustsTheFlags) {
  Game game(board_of("*.\n..\n"));
  game.open({1, 1});
  EXPECT_TRUE(game.chord({1, 1}).empty());

  Game misled = game;
  misled.toggle_flag({0, 1});
  misled.chord({1, 1});
  EXPECT_EQ(misled.state(), GameState::lost);
  EXPECT_EQ(misled.exploded(), (Cell{0, 0}));
  EXPECT_TRUE(misled.open({1, 0}).empty());

  game.toggle_flag({0, 0});
  EXPECT_EQ(game.chord({1, 1}), (std::vector<Cell>{{0, 1}, {1, 0}}));
  EXPECT_EQ(game.state(), GameState::won);
}

TEST(Game, RandomGamesKeepTheirPromiseAndAreOtherwiseEven) {
  constexpr int draws = 6000;
  for (const auto& [rules, layouts] : {std::pair{Rules::classic, 55}, {Rules::modern, 15}}) {
    std::map<std::string, int> counts;
    for (int number = 0; number < draws; ++number) {
      Game game({3, 4, 2}, 7, rules, number);
      game.open({0, 1});
      ASSERT_NE(game.state(), GameState::lost);
      ASSERT_TRUE(rules == Rules::classic || game.position().at({0, 1}) == number_tile(0));
      ++counts[text_of(game.board())];
    }
    expect_even(counts, layouts, draws);
  }
}

TEST(Game, RefusesWhatCannotBePlayed) {
  EXPECT_THROW(Game({3, 3, 9}, 0), Error);
  EXPECT_THROW(Game({0, 3, 0}, 0), Error);
  EXPECT_THROW(Game(Board{2, 2, {0, 1}, {}}), Error);
  EXPECT_THROW(Game(Board{1, 2, {0, 1}, Cell{0, 1}}), Error);
  Game game({3, 3, 5}, 0, Rules::modern);
  EXPECT_THROW(game.open({1, 1}), Error);
  EXPECT_EQ(game.open({0, 0}).size(), 4U);
}

TEST(Solve, AgreesWithBruteForce) {
  std::map<std::pair<bool, Difficulty>, int> kinds;
  for (int seed = 0; seed < 3000; ++seed) {
    const Level level = seed % 2 == 0 ? Level{4, 5, 2 + seed % 7} : Level{3, 6, 1 + seed % 5};
    const Board board = random_board(level, seed % 50 == 1 ? Rules::classic : Rules::modern,
                                     {seed / 2 % 3, seed / 6 % 5}, seed, 0);
    SCOPED_TRACE(text_of(board));
    const reference::SmallBoard naive(board);
    const Solution solution = solve(board);
    ASSERT_EQ(solution.no_guess, naive.no_guess());
    ASSERT_EQ(solution.difficulty, naive.difficulty());
    ASSERT_EQ(solution.needs_mine_count, naive.needs_mine_count());
    ASSERT_EQ(solution.stuck_position.has_value(), !naive.no_guess());
    for (int cell = 0; solution.stuck_position && cell < level.rows * level.columns; ++cell) {
      ASSERT_EQ(solution.stuck_position->tiles[cell] != Tile::hidden, naive.is_known(cell));
    }
    ++kinds[{solution.needs_mine_count, solution.difficulty}];
  }
  EXPECT_EQ(kinds.size(), 6U);
}

TEST(Solve, ThreeBvIsTheFewestClicks) {
  for (int seed = 0; seed < 100; ++seed) {
    const Board board = random_board({7, 9, seed % 20}, Rules::classic, {}, seed, 0);
    Game game(board);
    int clicks = 0;
    for (const bool zeros_only : {true, false}) {
      for (int index = 0; index < board.rows * board.columns; ++index) {
        const Cell cell{index / board.columns, index % board.columns};
        bool is_zero = true;
        for_each_in_block(cell, board.rows, board.columns,
                          [&](Cell near) { is_zero &= !board.is_mine(near); });
        if (zeros_only ? is_zero : !board.is_mine(cell)) clicks += !game.open(cell).empty();
      }
    }
    EXPECT_EQ(solve(board).three_bv, clicks);
  }
}

TEST(Solve, FindsAStartThatWorksOnABoardWithoutOne) {
  for (Board board : generate({.level = intermediate, .count = 50})) {
    board.start.reset();
    const Solution solution = solve(board);
    EXPECT_TRUE(solution.no_guess);
    board.start = solution.start;
    EXPECT_TRUE(solve(board).no_guess);
  }
  EXPECT_EQ(solve(board_of("*.\n..\n")).start, (Cell{0, 1}));
}

void expect_as_asked(const GenerateOptions& options) {
  const std::vector<Board> boards = generate(options);
  ASSERT_EQ(boards.size(), options.count);
  for (const Board& board : boards) {
    SCOPED_TRACE(text_of(board));
    ASSERT_EQ(count_mines(board), options.level.mines);
    ASSERT_EQ(*board.start, options.start.value_or(*board.start));
    for_each_in_block(*board.start, board.rows, board.columns,
                      [&](Cell near) { EXPECT_FALSE(board.is_mine(near)); });
    const Solution solution = solve(board);
    ASSERT_TRUE(solution.no_guess);
    ASSERT_FALSE(options.without_count && solution.needs_mine_count);
    ASSERT_EQ(solution.difficulty, options.difficulty.value_or(solution.difficulty));
    EXPECT_TRUE(board.mines.size() > 20 || reference::SmallBoard(board).no_guess());
  }
}

TEST(Generate, KeepsEveryCombinationOfPromises) {
  const std::vector<std::optional<Difficulty>> difficulties = {
      std::nullopt, Difficulty::easy, Difficulty::medium, Difficulty::hard};
  for (const Level level : {Level{4, 5, 5}, beginner, intermediate}) {
    for (const auto difficulty : difficulties) {
      for (int flags = 0; flags < 4; ++flags) {
        expect_as_asked({.level = level,
                         .count = 10,
                         .uniform = (flags & 1) != 0,
                         .without_count = (flags & 2) != 0,
                         .difficulty = difficulty});
      }
    }
  }
}

TEST(Generate, CopesWithAnyShapeAndDensity) {
  for (const Level level : {Level{1, 1, 0},
                            {1, 30, 4},
                            {30, 2, 4},
                            {3, 3, 5},
                            {9, 9, 35},
                            {9, 9, 60},
                            {9, 9, 72},
                            {16, 30, 170},
                            {16, 30, 300},
                            {100, 100, 2000}}) {
    expect_as_asked({.level = level, .count = 3});
  }
  for (const Difficulty difficulty : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    expect_as_asked({.level = {16, 30, 150},
                     .count = 3,
                     .start = Cell{15, 0},
                     .without_count = true,
                     .difficulty = difficulty});
  }
}

TEST(Generate, UniformDrawsEvenlyFromAllStartsAndLayouts) {
  constexpr Level level{3, 4, 3};
  std::map<std::string, int> counts;
  for (unsigned layout = 0; layout < 1U << 12; ++layout) {
    if (std::popcount(layout) != level.mines) continue;
    Board board{level.rows, level.columns, {}, {}};
    for (int cell = 0; cell < 12; ++cell) board.mines.push_back(layout >> cell & 1);
    for (int cell = 0; cell < 12; ++cell) {
      board.start = Cell{cell / level.columns, cell % level.columns};
      bool is_zero = true;
      for_each_in_block(*board.start, level.rows, level.columns,
                        [&](Cell near) { is_zero &= !board.is_mine(near); });
      if (is_zero && reference::SmallBoard(board).no_guess()) counts[text_of(board)] = 0;
    }
  }
  const std::size_t boards = counts.size();
  constexpr int draws = 20'000;
  for (const Board& board : generate({.level = level, .count = draws, .uniform = true})) {
    ++counts[text_of(board)];
  }
  expect_even(counts, boards, draws);
}

TEST(Generate, ABoardDependsOnlyOnItsSeedAndNumber) {
  const std::vector<Board> boards = generate({.seed = 5, .count = 40}, {1});
  EXPECT_EQ(text_of(generate({.seed = 5, .count = 40}, {4})), text_of(boards));
  EXPECT_EQ(text_of(generate({.seed = 5, .first_board = 39})), text_of({boards[39]}));
  EXPECT_NE(text_of(generate({.seed = 6})), text_of({boards[0]}));
}

TEST(Generate, GivesUpWithTheReason) {
  for (const bool uniform : {false, true}) {
    EXPECT_THROW(
        (void)generate({.level = {3, 3, 4}, .uniform = uniform, .difficulty = Difficulty::hard}),
        NoAnswer);
  }
  EXPECT_THROW((void)generate({.level = {2, 5, 1}}), NoAnswer);
  EXPECT_THROW((void)generate({.level = {50, 50, 0}, .difficulty = Difficulty::hard}), NoAnswer);
  EXPECT_THROW((void)generate({.start = Cell{16, 0}}), Error);
  EXPECT_THROW((void)generate({.count = 1U << 30}), Error);
}

TEST(Generate, CanBeCancelledInTheMiddleOfABoard) {
  const Execution cancelling{2, [](double) { throw std::domain_error("cancelled"); }};
  EXPECT_THROW((void)generate({.level = {16, 30, 200}, .uniform = true}, cancelling),
               std::domain_error);
}

}  // namespace
}  // namespace gridsolve::mines
