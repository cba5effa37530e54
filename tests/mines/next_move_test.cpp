#include <algorithm>

#include "mines/checked_steps.hpp"
#include "mines/stuck_positions.hpp"

namespace gridsolve::mines::test {
namespace {

Analysis with_next_move(const Position& position) {
  return analyze(position, {.move_count = 0, .next_move = true});
}

std::vector<std::string> texts_of(const Position& position) {
  const NextMove next = analyze(position, {.count_from = 1, .next_move = true}).next_move.value();
  std::vector<std::string> texts;
  texts.reserve(next.steps.size());
  for (const ProofStep& step : next.steps) texts.push_back(step.text);
  return texts;
}

/// Whether the move would still follow, by the other steps' numbers, with one step left out.
bool has_needless_step(const Position& position, const Analysis& analysis) {
  const NextMove& next = analysis.next_move.value();
  for (std::size_t skipped = 0; skipped + 1 < next.steps.size(); ++skipped) {
    reference::StepChecker checker = checker_for(position, analysis);
    for (std::size_t index = 0; index < next.steps.size(); ++index) {
      const ProofStep& step = next.steps[index];
      const bool are_mines = step.safe.empty();
      for (const Cell cell : are_mines ? step.mines : step.safe) {
        if (index < skipped || (index > skipped && checker.proves(step, {cell}, are_mines)))
          checker.known[cell] = are_mines;
      }
    }
    if (checker.known.contains(next.cell)) return true;
  }
  return false;
}

TEST(NextMove, EachStepHoldsInStuckGames) {
  std::vector<std::size_t> lengths;
  for (const Game& game : stuck_games(150, 2)) {
    SCOPED_TRACE(text_of(game.position()));
    const Analysis analysis = with_next_move(game.position());
    expect_steps_hold(game.position(), analysis);
    EXPECT_FALSE(has_needless_step(game.position(), analysis));
    if (HasFailure()) return;
    lengths.push_back(analysis.next_move->steps.size());
  }
  std::sort(lengths.begin(), lengths.end());
  EXPECT_LE(lengths[lengths.size() / 2], 3U);
}

TEST(NextMove, WithoutFlagsEveryMineThatItNeedsIsExplained) {
  for (const Game& game : stuck_games(150, 2)) {
    Position position = game.position();
    std::replace(position.tiles.begin(), position.tiles.end(), Tile::flagged, Tile::hidden);
    SCOPED_TRACE(text_of(position));
    expect_steps_hold(position, with_next_move(position));
    if (HasFailure()) return;
  }
}

TEST(NextMove, HoldsInSmallPositionsAndPutsWrongFlagsFirst) {
  int wrong_flags = 0;
  for (std::uint64_t seed = 0; seed < 2000 && !HasFailure(); ++seed) {
    const Position position = small_position(seed, 6);
    SCOPED_TRACE(text_of(position));
    try {
      const Analysis analysis = with_next_move(position);
      expect_steps_hold(position, analysis);
      if (analysis.wrong_flags.empty()) continue;
      ++wrong_flags;
      EXPECT_EQ(position.at(analysis.next_move.value().cell), Tile::flagged);
    } catch (const ImpossiblePosition&) {
      continue;
    }
  }
  EXPECT_GT(wrong_flags, 100);
}

TEST(NextMove, ChainsHoldWhereCluesAreScattered) {
  int chains = 0;
  for (std::uint64_t seed = 0; seed < 300 && !HasFailure(); ++seed) {
    Random random(seed);
    const Position position = scattered(seeded_board({5, 5, 9}, seed), 0.35, random);
    SCOPED_TRACE(text_of(position));
    const Analysis analysis = with_next_move(position);
    expect_steps_hold(position, analysis);
    chains +=
        analysis.next_move && analysis.next_move->steps.back().text.starts_with("If ") ? 1 : 0;
  }
  EXPECT_GT(chains, 0);
}

TEST(NextMove, ShowsBothCasesWhereNothingSimplerExists) {
  const Position position = typed("HHHHH/H5H2H/FHH3H/232HF/H1H3F", 9);
  expect_steps_hold(position, with_next_move(position));
  const std::string text = texts_of(position).back();
  EXPECT_NE(text.find("Case 1: if (3,2) were a mine, the 2 at (4,1) would be full"),
            std::string::npos);
  EXPECT_NE(text.find("Case 2: if (3,2) were safe"), std::string::npos);
  EXPECT_TRUE(text.ends_with("Neither case works, so (1,4) is safe."));
}

TEST(NextMove, TheCheckerRefusesAStepThatLacksANumber) {
  const reference::StepChecker checker(typed("HHHH/1111"));
  EXPECT_TRUE(checker.proves({"", {{1, 0}, {1, 1}}, {}, {}}, {{0, 2}}, false));
  EXPECT_FALSE(checker.proves({"", {{1, 1}}, {}, {}}, {{0, 2}}, false));
  EXPECT_FALSE(checker.proves({"", {{1, 0}, {1, 1}}, {}, {}}, {{0, 2}}, true));
}

TEST(NextMove, TakesProvedFlagsAsGivenAndNoOthers) {
  using Texts = std::vector<std::string>;
  const std::string full = "The 1 at (1,3) already has its mine at (1,2), so (1,4) is safe.";
  EXPECT_EQ(texts_of(typed("1F1H")), Texts{full});
  EXPECT_EQ(texts_of(typed("1H1H")).size(), 2U);
  EXPECT_EQ(texts_of(typed("1F1F")), Texts{full + " The flag at (1,4) is wrong."});
  EXPECT_FALSE(with_next_move(typed("F1H")).next_move);
}

TEST(NextMove, PastTheBudgetItSaysSo) {
  const Analysis analysis = analyze(typed("1H1/HHH/H1H"), {.budget = 0, .next_move = true});
  EXPECT_FALSE(analysis.all_proved);
  EXPECT_EQ(analysis.next_move.value().cell, analysis.safe.front());
}

TEST(Guesses, ProgressIsTheChanceOfASafeCellAfterwards) {
  int checked = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const Position position = scattered(seeded_board({3, 4, 4}, seed), 0.3, random);
    std::vector<Board> layouts;
    Board board{3, 4, {1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0}, std::nullopt};
    do {
      bool fits = true;
      for (int index = 0; index < 12; ++index) {
        const Cell cell{index / 4, index % 4};
        fits &= !is_open(position.at(cell)) ||
                (!board.is_mine(cell) && number_tile(number_on(board, cell)) == position.at(cell));
      }
      if (fits) layouts.push_back(board);
    } while (std::prev_permutation(board.mines.begin(), board.mines.end()));
    for (const Move& move : analyze(position, {.effort = Effort::fast}).moves) {
      const auto goes_on = [&](const Board& layout) {
        if (layout.is_mine(move.cell)) return false;
        Position after = position;
        after.tiles[move.cell.row * 4 + move.cell.column] =
            number_tile(number_on(layout, move.cell));
        return !analyze(after, {.move_count = 0}).safe.empty();
      };
      const auto wanted =
          static_cast<double>(std::count_if(layouts.begin(), layouts.end(), goes_on));
      ASSERT_NEAR(move.progress.value(), wanted / static_cast<double>(layouts.size()), 1e-9)
          << seed;
      checked += move.safety < 1 ? 1 : 0;
    }
  }
  EXPECT_GT(checked, 100);
}

TEST(Guesses, BothCellsOfAFiftyFiftyAreToldAlike) {
  for (const Position& position :
       {typed("01H/01H", 1), typed("1HFH/3HFH/FFFH/HHHH", 8), typed("HH", 1)}) {
    const Analysis analysis = analyze(position, {.trust_flags = true});
    ASSERT_EQ(analysis.fifty_fifty.size(), 2U);
    const Move& first = analysis.moves.at(0);
    const Move& second = analysis.moves.at(1);
    EXPECT_EQ((std::set{first.cell, second.cell}),
              std::set(analysis.fifty_fifty.begin(), analysis.fifty_fifty.end()));
    EXPECT_EQ(first.reason, second.reason);
    EXPECT_EQ(first.win_probability, second.win_probability);
    EXPECT_NEAR(first.progress.value(), second.progress.value(), 1e-12);
  }
  // Here a third cell could tell the two apart.
  EXPECT_TRUE(analyze(typed("H1HHH", 2)).fifty_fifty.empty());
}

}  // namespace
}  // namespace gridsolve::mines::test
