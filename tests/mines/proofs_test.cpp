#include <gtest/gtest.h>

#include <algorithm>

#include "gridsolve/mines/analysis.hpp"
#include "positions.hpp"
#include "reference/mines_layouts.hpp"

namespace gridsolve::mines::test {
namespace {

using Cells = std::vector<Cell>;

Analysis explained(const Position& position, bool trust_flags = false) {
  return analyze(position,
                 {.trust_flags = trust_flags, .explain = true, .move_count = 0, .count_from = 1});
}

std::string first_text(const Position& position) {
  return explained(position).proofs.at(0).text;
}

/// Checks by plain search that no layout fits the clues, and that one does if any is left out.
void expect_minimal_conflict(Position position, const Cells& clues, bool uses_mine_count) {
  ASSERT_TRUE(std::is_sorted(clues.begin(), clues.end()));
  if (!uses_mine_count) position.mine_count.reset();
  ASSERT_FALSE(reference::has_layout(position, clues, true));
  for (const Cell dropped : clues) {
    Cells fewer = clues;
    std::erase(fewer, dropped);
    ASSERT_TRUE(reference::has_layout(position, fewer, true));
  }
  if (!uses_mine_count) return;
  position.mine_count.reset();
  ASSERT_TRUE(reference::has_layout(position, clues, true));
}

Position with_mines_as_flags(Position position, bool trust_flags) {
  if (!trust_flags) {
    std::replace(position.tiles.begin(), position.tiles.end(), Tile::flagged, Tile::hidden);
  }
  return position;
}

void expect_proofs_hold(const Position& position, const Analysis& analysis, bool trust_flags) {
  const Position given = with_mines_as_flags(position, trust_flags);
  Cells safe;
  Cells mines;
  for (const Proof& proof : analysis.proofs) {
    SCOPED_TRACE(proof.text);
    for (const Cell clue : proof.clues) ASSERT_TRUE(is_open(position.at(clue)));
    Position denied = given;
    denied.tiles[proof.cell.row * given.columns + proof.cell.column] =
        proof.is_mine ? number_tile(0) : Tile::flagged;
    expect_minimal_conflict(denied, proof.clues, proof.uses_mine_count);
    (proof.is_mine ? mines : safe).push_back(proof.cell);
  }
  for (const Cell cell : analysis.mines) {
    if (given.at(cell) == Tile::flagged) mines.push_back(cell);
  }
  std::sort(safe.begin(), safe.end());
  std::sort(mines.begin(), mines.end());
  ASSERT_EQ(safe, analysis.safe);
  ASSERT_EQ(mines, analysis.mines);
  ASSERT_TRUE(analysis.all_proved);
}

TEST(Proofs, AreSufficientAndMinimalAndSoAreConflicts) {
  int by_count = 0;
  int conflicts = 0;
  for (std::uint64_t seed = 0; seed < 3000 && !HasFailure(); ++seed) {
    const Position position = small_position(seed, 6);
    const bool trust_flags = seed % 3 == 0;
    SCOPED_TRACE(text_of(position));
    try {
      const Analysis analysis = explained(position, trust_flags);
      expect_proofs_hold(position, analysis, trust_flags);
      const auto uses_count = [](const Proof& proof) { return proof.uses_mine_count; };
      const auto first = std::find_if(analysis.proofs.begin(), analysis.proofs.end(), uses_count);
      EXPECT_TRUE(std::all_of(first, analysis.proofs.end(), uses_count));
      by_count += first != analysis.proofs.end() ? 1 : 0;
    } catch (const ImpossiblePosition& conflict) {
      expect_minimal_conflict(with_mines_as_flags(position, trust_flags), conflict.clues,
                              conflict.uses_mine_count);
      ++conflicts;
    }
  }
  EXPECT_GT(by_count, 200);
  EXPECT_GT(conflicts, 200);
}

TEST(Proofs, HoldWhereManyNumbersAreNeeded) {
  std::size_t longest = 0;
  for (std::uint64_t seed = 0; seed < 40 && !HasFailure(); ++seed) {
    Random random(seed);
    Position position = scattered(seeded_board({9, 9, 22}, seed), 0.4, random);
    position.mine_count.reset();
    const Analysis analysis = explained(position);
    expect_proofs_hold(position, analysis, false);
    for (const Proof& proof : analysis.proofs) longest = std::max(longest, proof.clues.size());
  }
  EXPECT_GE(longest, 8U);
}

TEST(Proofs, NameTheFamiliarPatterns) {
  EXPECT_EQ(first_text(typed("HHHH/1111")),
            "1-1 pattern: the 1 at (2,1) needs 1 mine, in A. The 1 at (2,2) needs 1 mine and gets "
            "1 from A, so (1,3) is safe.");
  EXPECT_EQ(first_text(typed("HHHHH/1222H")),
            "1-2 pattern: the 1 at (2,1) needs 1 mine, in A. The 2 at (2,2) needs 2 mines and gets "
            "only 1 from A, so (1,3) is a mine.");
  EXPECT_TRUE(first_text(typed("HHH/121")).starts_with("1-2-1 pattern: "));
  EXPECT_TRUE(first_text(typed("HHHH/1221")).starts_with("1-2-2-1 pattern: "));
  const std::vector<CellGroup> groups = explained(typed("HHHH/1111")).proofs.at(0).groups;
  ASSERT_EQ(groups.size(), 1U);
  EXPECT_EQ(groups[0].cells, (Cells{{0, 0}, {0, 1}}));
}

TEST(Proofs, PutSeveralNumbersIntoWords) {
  EXPECT_EQ(
      first_text(typed("HHH/121/HHH")),
      "The 1 at (2,3) needs 1 mine, in A. The 2 at (2,2) needs 2 mines and gets 1 from A, so B "
      "holds 1. The 1 at (2,1) needs 1 mine and gets 1 from B, so (1,2) and (3,2) are safe.");
  EXPECT_EQ(first_text(typed("1H1/HHH/H1H")),
            "If (2,1) were a mine, the 1 at (1,1) would be full, so (1,2) and (2,2) would be safe. "
            "Then the 1 at (1,3) would need 1 mine and have only 1 hidden neighbour left, so (2,3) "
            "would be a mine. Then the 1 at (3,2) would have too many mines. So (2,1) is safe.");
  EXPECT_EQ(first_text(typed("H1HHH", 1)),
            "The mine count leaves 1 mine to find. The 1 at (1,2) needs 1 mine, in A. A takes 1 "
            "mine, which is all of them, so (1,4) and (1,5) are safe.");
  EXPECT_EQ(
      first_text(typed("H1H/HHH/HHH", 4)),
      "The mine count leaves 4 mines to find. The 1 at (1,2) needs 1 mine, in A. A takes 1 mine, "
      "which leaves 3. There are only 3 other hidden cells, so (3,1), (3,2) and (3,3) are mines.");
}

TEST(Proofs, TextsBuildOnEarlierOnesButCluesDoNot) {
  const std::vector<Proof> proofs = explained(typed("1H1H")).proofs;
  ASSERT_EQ(proofs.size(), 2U);
  EXPECT_EQ(proofs[0].text,
            "The 1 at (1,1) needs 1 mine and has only 1 hidden neighbour, so (1,2) is a mine.");
  EXPECT_EQ(proofs[1].text, "The 1 at (1,3) already has its mine at (1,2), so (1,4) is safe.");
  EXPECT_EQ(proofs[1].clues, (Cells{{0, 0}, {0, 2}}));
}

TEST(Proofs, PastTheBudgetTheSimplestRemain) {
  Random random(1);
  const Position position = scattered(seeded_board(expert, 1), 0.4, random);
  const Analysis all = explained(position);
  const Analysis some = analyze(position, {.explain = true, .move_count = 0, .budget = 2000});
  EXPECT_TRUE(all.all_proved);
  EXPECT_FALSE(some.all_proved);
  ASSERT_FALSE(some.proofs.empty());
  EXPECT_EQ(some.proofs.back().clues, all.proofs.at(some.proofs.size() - 1).clues);
}

TEST(Conflicts, AreNamedInWords) {
  const auto message = [](const Position& position) -> std::string {
    try {
      (void)explained(position, true);
    } catch (const ImpossiblePosition& conflict) {
      return std::string(conflict.what()).substr(std::string("no layout of mines fits: ").size());
    }
    return "possible";
  };
  EXPECT_EQ(message(typed("H3H")), "the 3 at (1,2) has only 2 hidden neighbours");
  EXPECT_EQ(message(typed("1H0")), "the 1 at (1,1) and the 0 at (1,3) cannot both hold");
  EXPECT_EQ(message(typed("F1F")), "the 1 at (1,2) touches 2 flags; a trusted flag may be wrong");
  EXPECT_EQ(message(typed("H2HH", 1)), "the mine count of 1 conflicts with the 2 at (1,2)");
  EXPECT_EQ(message(typed("HH", 3)), "the mine count of 3 does not fit in 2 hidden cells");
}

TEST(Conflicts, AreFoundOnALargeBoard) {
  Random random(1);
  Position position = scattered(seeded_board({200, 200, 8000}, 1), 0.3, random);
  const Position patch = typed("000/0H1/001");
  for (Cell cell; cell.row < 3; ++cell.row) {
    for (cell.column = 0; cell.column < 3; ++cell.column) {
      position.tiles[(197 + cell.row) * 200 + 197 + cell.column] = patch.at(cell);
    }
  }
  try {
    (void)explained(position);
    FAIL() << "the position is impossible";
  } catch (const ImpossiblePosition& conflict) {
    EXPECT_LE(conflict.clues.size(), 3U);
    expect_minimal_conflict(position, conflict.clues, conflict.uses_mine_count);
  }
}

}  // namespace
}  // namespace gridsolve::mines::test
