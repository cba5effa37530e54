#include <algorithm>
#include <cmath>
#include <map>

#include "mines/checked_steps.hpp"
#include "mines/stuck_positions.hpp"

namespace gridsolve::mines::test {
namespace {

struct Cropped {
  Position position;
  Cell origin;
  Cut cut;
};

Cropped random_crop(const Position& whole, int rows, int columns, Random& random) {
  const Cell origin{random.below(whole.rows - rows + 1), random.below(whole.columns - columns + 1)};
  Cropped crop{{rows, columns, std::nullopt, {}},
               origin,
               {origin.row > 0, origin.column + columns < whole.columns,
                origin.row + rows < whole.rows, origin.column > 0}};
  for (int index = 0; index < rows * columns; ++index) {
    crop.position.tiles.push_back(
        whole.at({origin.row + index / columns, origin.column + index % columns}));
  }
  return crop;
}

TEST(Crops, NeverContradictTheHiddenBoard) {
  Random random(1);
  int safe_cells = 0;
  for (const Game& game : stuck_games(400, 3)) {
    for (int round = 0; round < 4 && !HasFailure(); ++round) {
      const Cropped crop = random_crop(game.position(), 3 + static_cast<int>(random.below(8)),
                                       3 + static_cast<int>(random.below(10)), random);
      SCOPED_TRACE(text_of(crop.position));
      AnalysisOptions options{.explain = round == 0, .next_move = true, .cut = crop.cut};
      if (round % 2 == 1) options.mines_left = expert.mines - game.flag_count();
      const Analysis analysis = analyze(crop.position, options);
      const auto is_mine = [&](Cell cell) {
        return game.board().is_mine({crop.origin.row + cell.row, crop.origin.column + cell.column});
      };
      EXPECT_TRUE(std::none_of(analysis.safe.begin(), analysis.safe.end(), is_mine));
      EXPECT_TRUE(std::all_of(analysis.mines.begin(), analysis.mines.end(), is_mine));
      EXPECT_TRUE(analysis.all_proved);
      EXPECT_EQ(analysis.density, 0.2);
      for (const Move& move : analysis.moves)
        EXPECT_FALSE(is_open(
            crop.position.tiles.at(move.cell.row * crop.position.columns + move.cell.column)));
      if (!options.mines_left) expect_steps_hold(crop.position, analysis, crop.cut);
      safe_cells += static_cast<int>(analysis.safe.size());
    }
  }
  EXPECT_GT(safe_cells, 300);
}

/// The odds of each hidden cell in view, by weighing every layout that keeps to the mine count.
std::map<Cell, double> plain_odds(const Position& position, Cut cut, double density) {
  std::vector<Cell> numbers;
  std::vector<Cell> hidden;
  for (int index = 0; index < position.rows * position.columns; ++index) {
    (is_open(position.tiles[index]) ? numbers : hidden)
        .push_back({index / position.columns, index % position.columns});
  }
  std::map<Cell, double> odds;
  double all = 0;
  for (unsigned mines = 0; mines < 1U << hidden.size(); ++mines) {
    if (std::popcount(mines) > position.mine_count.value_or(99)) continue;
    reference::StepChecker checker(position, cut);
    for (std::size_t index = 0; index < hidden.size(); ++index)
      checker.known[hidden[index]] = (mines >> index & 1U) != 0;
    checker.for_each_layout(numbers, false, [&](const reference::Assignment& layout, bool, bool) {
      double weight = 1;
      for (const auto& [cell, is_mine] : layout) weight *= is_mine ? density : 1 - density;
      all += weight;
      for (const Cell cell : hidden) odds[cell] += layout.at(cell) ? weight : 0;
    });
  }
  for (auto& [cell, chance] : odds) chance /= all;
  return odds;
}

TEST(Crops, HaveTheOddsOfEveryLayoutWithinTheLimit) {
  int limited = 0;
  for (std::uint64_t seed = 0; seed < 300 && !HasFailure(); ++seed) {
    Random random(seed);
    Cropped crop = random_crop(scattered(seeded_board({4, 5, 5}, seed), 0.5, random), 3, 3, random);
    if (seed % 4 != 0) crop.position.mine_count = random.below(5);
    SCOPED_TRACE(text_of(crop.position));
    const std::map<Cell, double> wanted = plain_odds(crop.position, crop.cut, 0.3);
    try {
      const Analysis analysis = analyze(
          crop.position, {.density = 0.3, .explain = true, .next_move = true, .cut = crop.cut});
      for (const auto& [cell, chance] : wanted) {
        const double found = analysis.mine_probability[cell.row * 3 + cell.column];
        EXPECT_NEAR(found, chance, 1e-9);
        EXPECT_EQ(found == 0 || found == 1, chance == 0 || chance == 1);
      }
      EXPECT_EQ(wanted.empty(), std::count(crop.position.tiles.begin(), crop.position.tiles.end(),
                                           Tile::hidden) == 0);
      EXPECT_TRUE(analysis.all_proved);
      expect_steps_hold(crop.position, analysis, crop.cut);
      limited += std::any_of(analysis.proofs.begin(), analysis.proofs.end(),
                             [](const Proof& proof) { return proof.uses_mine_count; })
                     ? 1
                     : 0;
    } catch (const ImpossiblePosition&) {
      EXPECT_TRUE(wanted.empty());
    }
  }
  EXPECT_GT(limited, 10);
}

TEST(Crops, TheCounterCountsTheFlagsInView) {
  const Position position = typed("1F1HH");
  EXPECT_EQ(analyze(position, {.mines_left = 1}).mines, (std::vector<Cell>{{0, 1}, {0, 4}}));
  const Analysis cut = analyze(position, {.cut = {.right = true}, .mines_left = 1});
  EXPECT_EQ(cut.mines, (std::vector<Cell>{{0, 1}}));
  EXPECT_EQ(analyze(position, {.cut = {.right = true}, .mines_left = 0}).safe.size(), 2U);
  EXPECT_THROW((void)analyze(position, {.mines_left = -2}), Error);
}

TEST(Crops, AreSuggestedOnlyWhereTheyWouldFit) {
  const auto fits_if_cut = [](const Position& position) {
    try {
      (void)analyze(position);
    } catch (const ImpossiblePosition& conflict) {
      return std::optional(conflict.fits_if_cut);
    }
    return std::optional<bool>();
  };
  EXPECT_EQ(fits_if_cut(typed("H3H")), true);
  EXPECT_EQ(fits_if_cut(typed("H1H", 99)), true);
  EXPECT_EQ(fits_if_cut(typed("000/010/000")), false);
}

}  // namespace
}  // namespace gridsolve::mines::test
