#include <algorithm>
#include <cmath>
#include <vector>

#include "mines/engine/deducer.hpp"
#include "mines/policy/evaluation/risk_map.hpp"
#include "mines/policy/layouts.hpp"
#include "mines/positions.hpp"

namespace gridsolve::mines::policy {
namespace {

constexpr double density = 0.3;
constexpr double tolerance = 1e-9;

/// Checks a situation against the engine's count of the same knowledge.
void expect_engine_agrees(const Situation& situation, const Knowledge& knowledge,
                          const Odds& odds) {
  ASSERT_TRUE(odds.possible && odds.exact);
  std::vector<double> expected(knowledge.grid().size(), odds.interior_probability);
  for (const CellOdds& cell : odds.frontier) expected[cell.spot] = cell.mine_probability;
  knowledge.grid().for_each_spot([&](Spot spot) {
    if (knowledge.status(spot) != Status::undecided) return;
    const auto listed = [&](const std::vector<Spot>& spots) {
      return std::count(spots.begin(), spots.end(), spot) == 1;
    };
    const Status status = situation.knowledge().status(spot);
    ASSERT_EQ(status == Status::safe, listed(odds.safe));
    ASSERT_EQ(status == Status::safe, listed(situation.safe_cells()));
    ASSERT_EQ(status == Status::mine, listed(odds.mines));
    if (status != Status::undecided) return;
    ASSERT_NEAR(situation.odds().of(spot).mine, expected[spot], tolerance);
  });
  if (knowledge.mine_count()) {
    EXPECT_NEAR(situation.odds().log_layouts(), odds.log_layouts, tolerance);
  }
}

/// A game played by logic until a guess is needed, and then through a few lucky guesses.
Deducer played(std::uint64_t seed) {
  const Level level = seed % 3 == 0 ? expert : Level{8, 9, 18};
  const Board board = test::seeded_board(level, seed);
  Deducer deducer(level.rows, level.columns,
                  seed % 4 == 0 ? std::nullopt : std::optional(level.mines));
  Random random(seed);
  for (int guess = 0; guess < 6; ++guess) {
    const Cell cell{random.below(level.rows), random.below(level.columns)};
    if (!board.is_mine(cell)) deducer.mark_safe(deducer.grid().spot(cell));
    while (const auto spot = deducer.next_safe()) {
      deducer.open(*spot, test::number_on(board, deducer.grid().cell(*spot)));
    }
  }
  return deducer;
}

TEST(Situation, CountsScatteredPositionsAsTheEngineDoes) {
  Situation situation;
  Counter counter;
  int counted = 0;
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    SCOPED_TRACE(seed);
    const Deducer deducer(test::small_position(seed, 7));
    const Odds& odds = counter.count(deducer, density);
    const Counted result = situation.load(deducer, density);
    if (result == Counted::too_large) continue;
    ASSERT_EQ(result == Counted::done, odds.possible);
    if (odds.possible) expect_engine_agrees(situation, deducer, odds);
    ++counted;
  }
  EXPECT_GT(counted, 2950);
}

TEST(Situation, SupposesNumbersAsTheEngineDoesAndTheirChancesAddUp) {
  Situation parent;
  Situation child;
  Counter counter;
  int outcomes_seen = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    SCOPED_TRACE(seed);
    const Deducer deducer = played(seed);
    ASSERT_EQ(parent.load(deducer, density), Counted::done);
    deducer.grid().for_each_spot([&](Spot spot) {
      if (deducer.status(spot) != Status::undecided || (spot + seed) % 11 != 0) return;
      double sum = 0;
      for (Outcomes outcomes(parent, spot, child, tolerance); outcomes.next(); ++outcomes_seen) {
        Knowledge supposed = deducer;
        supposed.open(spot, outcomes.number());
        expect_engine_agrees(child, supposed, counter.count(supposed, density));
        sum += outcomes.chance();
      }
      EXPECT_NEAR(sum, parent.safety(spot), 2 * tolerance);
    });
  }
  EXPECT_GT(outcomes_seen, 3000);
}

TEST(Situation, ListsEachLayoutOnceAndJointChancesMatchTheList) {
  Situation situation;
  Layouts layouts;
  int patterns = 0;
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    SCOPED_TRACE(seed);
    const Deducer deducer(test::small_position(seed, 6));
    if (situation.load(deducer, density) != Counted::done) continue;
    if (!list_all_layouts(situation, 5000, layouts)) continue;
    std::sort(layouts.mines.begin(), layouts.mines.end());
    ASSERT_EQ(std::adjacent_find(layouts.mines.begin(), layouts.mines.end()), layouts.mines.end());
    const SituationOdds& odds = situation.odds();
    ASSERT_EQ(layouts.mines.size(), std::lround(std::exp(odds.log_layouts())));
    for (const SituationOdds::Part& part : odds.parts()) {
      const auto& members = part.graph->members;
      if (members.size() < 3) continue;
      const std::vector mines{members[0].spot, members.back().spot};
      const std::vector safe{members[1].spot};
      const auto holds_mine = [&](CellSet layout, Spot spot) {
        const auto cell = std::find(layouts.spots.begin(), layouts.spots.end(), spot);
        return (layout >> (cell - layouts.spots.begin()) & 1U) != 0;
      };
      const auto fitting = std::count_if(layouts.mines.begin(), layouts.mines.end(), [&](auto set) {
        return holds_mine(set, mines[0]) && holds_mine(set, mines[1]) && !holds_mine(set, safe[0]);
      });
      EXPECT_NEAR(odds.joint_chance(mines, safe) * layouts.mines.size(), fitting, 1e-6);
      ++patterns;
    }
  }
  EXPECT_GT(patterns, 100);
}

TEST(RiskMap, FindsAFiftyFiftyOnlyWhereNothingCanSettleIt) {
  const auto risks_of = [](std::string_view rows) {
    Situation situation;
    EXPECT_EQ(situation.load(Deducer(test::typed(rows), true), density), Counted::done);
    RiskMap risks;
    risks.draw(situation);
    return std::pair(risks.free_guess().has_value(), risks.totals().largest_risk);
  };
  EXPECT_EQ(risks_of("1HFH/3HFH/FFFH/HHHH"), std::pair(true, 0.5F));
  const auto [is_free, risk] = risks_of("1HFH/3HFH/FFHH/HHHH");
  EXPECT_FALSE(is_free);
  EXPECT_NEAR(risk, 0.5 * density, 1e-6);
}

}  // namespace
}  // namespace gridsolve::mines::policy
