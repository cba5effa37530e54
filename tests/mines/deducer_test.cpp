#include "mines/engine/deducer.hpp"

#include <gtest/gtest.h>

#include <array>

#include "positions.hpp"
#include "reference/mines_layouts.hpp"

namespace gridsolve::mines::test {
namespace {

/// Plays by logic up to `cap`, and returns what the player then sees.
Position play(Deducer& deducer, const Board& board, Reasoning cap) {
  Position position{board.rows, board.columns, deducer.mine_count(),
                    std::vector<Tile>(board.mines.size(), Tile::hidden)};
  std::optional<Spot> spot = deducer.grid().spot(*board.start);
  for (; spot; spot = deducer.next_safe(cap)) {
    const Cell cell = deducer.grid().cell(*spot);
    EXPECT_FALSE(board.is_mine(cell));
    EXPECT_EQ(position.at(cell), Tile::hidden);
    position.tiles[cell.row * board.columns + cell.column] = number_tile(number_on(board, cell));
    deducer.open(*spot, number_on(board, cell));
  }
  return position;
}

TEST(Deducer, StopsOnlyWhenNothingIsCertain) {
  std::array<int, 4> games_by_level{};
  Deducer deducer(6, 7);
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    const Board board = random_board({6, 7, 9}, Rules::modern, {2, 3}, seed, 0);
    deducer.reset(seed % 2 == 0 ? std::optional(9) : std::nullopt);
    const Position position = play(deducer, board, Reasoning::mine_count);
    SCOPED_TRACE(text_of(position));
    ASSERT_TRUE(deducer.complete() && !deducer.contradiction());
    const auto weights = reference::weigh_layouts(position, false, 0.5);
    for (int index = 0; index < 6 * 7; ++index) {
      if (is_open(position.tiles[index])) continue;
      ASSERT_GT(weights.mine[index], 0);
      ASSERT_EQ(deducer.status(deducer.grid().spot({index / 7, index % 7})) == Status::mine,
                weights.safe[index] == 0);
    }
    ++games_by_level[static_cast<int>(deducer.hardest())];
  }
  for (const int games : games_by_level) EXPECT_GT(games, 10);
}

TEST(Deducer, TheHardestReasoningIsEnoughAndNeeded) {
  Deducer deducer(expert.rows, expert.columns);
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Board board = random_board(expert, Rules::modern, {8, 8}, seed, 0);
    const auto reached = [&](Reasoning cap) {
      deducer.reset(expert.mines);
      return play(deducer, board, cap).tiles;
    };
    const std::vector<Tile> furthest = reached(Reasoning::mine_count);
    const Reasoning hardest = deducer.hardest();
    ASSERT_EQ(reached(hardest), furthest);
    if (hardest == Reasoning::single) continue;
    ASSERT_NE(reached(static_cast<Reasoning>(static_cast<int>(hardest) - 1)), furthest);
  }
}

TEST(Deducer, PairsFindAllThatTwoNumbersProve) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Random random(seed);
    Position position = scattered(seeded_board({5, 5, 8}, seed), 0.4, random);
    position.mine_count.reset();
    Deducer deducer(position);
    ASSERT_TRUE(deducer.deduce_all(Reasoning::pair));
    const std::vector<Cell> clues = reference::open_cells(position);
    for (const Cell first : clues) {
      for (const Cell second : clues) {
        reference::LayoutSearch search(position, {first, second}, false);
        const auto status = [&](int cell) {
          return deducer.status(deducer.grid().spot({cell / 5, cell % 5}));
        };
        for (const int cell : search.touched) {
          if (status(cell) != Status::undecided) continue;
          for (const int mine : {0, 1}) {
            ASSERT_TRUE(search.any([&](int) { return search.layout[cell] == mine; }));
          }
        }
      }
    }
  }
}

TEST(Deducer, FindsEveryContradiction) {
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    const Position position = small_position(seed, 5);
    const bool possible = reference::has_layout(position, reference::open_cells(position), true);
    ASSERT_EQ(Deducer(position, true).deduce_all(), possible) << text_of(position);
    ASSERT_EQ(Deducer(position, true).is_possible(), possible) << text_of(position);
  }
}

TEST(Deducer, ACopyGoesItsOwnWay) {
  Deducer original(typed("H1H1H"));
  Deducer copy(1, 1);
  copy = original;
  copy.mark_mine(copy.grid().spot({0, 0}));
  EXPECT_EQ(copy.next_safe(), copy.grid().spot({0, 2}));
  EXPECT_EQ(original.next_safe(), std::nullopt);
  EXPECT_TRUE(original.mines().empty());
}

TEST(Deducer, ACellCannotBeBothAMineAndOpen) {
  Deducer deducer(typed("1H"));
  ASSERT_TRUE(deducer.deduce_all());
  deducer.open(deducer.grid().spot({0, 1}), 0);
  EXPECT_TRUE(deducer.contradiction());
}

}  // namespace
}  // namespace gridsolve::mines::test
