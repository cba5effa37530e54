#pragma once

#include <gtest/gtest.h>

#include <regex>
#include <set>
#include <string>

#include "mines/positions.hpp"
#include "reference/mines_steps.hpp"

namespace gridsolve::mines::test {

/// The opened cells that a text, counted from 0, names with their numbers.
inline std::vector<Cell> numbers_named(const std::string& text, const Position& position) {
  static const std::regex number(R"([Tt]he (\d) at \((\d+),(\d+)\))");
  std::set<Cell> cells;
  for (std::sregex_iterator match(text.begin(), text.end(), number), end; match != end; ++match) {
    const Cell cell{std::stoi((*match)[2]), std::stoi((*match)[3])};
    EXPECT_EQ(position.at(cell), number_tile(std::stoi((*match)[1])));
    cells.insert(cell);
  }
  return {cells.begin(), cells.end()};
}

/// Checks each "so A+B holds at most 2" of a step against the cells that bear those letters.
inline void expect_bounds_hold(const reference::StepChecker& checker, const ProofStep& step,
                               const std::vector<CellGroup>& groups) {
  static const std::regex bound(R"(so ([A-Z+]+) holds (at most |at least |)(\d+))");
  for (std::sregex_iterator match(step.text.begin(), step.text.end(), bound), end; match != end;
       ++match) {
    const std::string letters = '+' + match->str(1) + '+';
    const int stated = std::stoi(match->str(3));
    checker.for_each_layout(
        step.numbers, false, [&](const reference::Assignment& layout, bool, bool) {
          int mines = 0;
          for (const CellGroup& group : groups) {
            if (letters.find('+' + group.name + '+') == std::string::npos) continue;
            for (const Cell cell : group.cells) mines += layout.at(cell) ? 1 : 0;
          }
          EXPECT_TRUE(mines >= stated || match->str(2) == "at most ") << match->str();
          EXPECT_TRUE(mines <= stated || match->str(2) == "at least ") << match->str();
        });
  }
}

/// Starts a checker on the flags that an analysis found certain.
inline reference::StepChecker checker_for(const Position& position, const Analysis& analysis,
                                          Cut cut = {}) {
  reference::StepChecker checker(position, cut);
  for (const Cell mine : analysis.mines) {
    if (position.at(mine) == Tile::flagged) checker.known[mine] = true;
  }
  return checker;
}

/// Checks that each step follows from the numbers that its text names and the steps before it.
inline void expect_steps_hold(const Position& position, const Analysis& analysis, Cut cut = {}) {
  ASSERT_EQ(analysis.next_move.has_value(), !analysis.safe.empty());
  if (!analysis.next_move) return;
  const NextMove& next = *analysis.next_move;
  reference::StepChecker checker = checker_for(position, analysis, cut);
  for (const ProofStep& step : next.steps) {
    SCOPED_TRACE(step.text);
    ASSERT_EQ(step.numbers, numbers_named(step.text, position));
    ASSERT_TRUE(checker.proves(step, step.safe, false));
    ASSERT_TRUE(checker.proves(step, step.mines, true));
    // A step by the mine count may join many components, whose layouts multiply.
    if (!cut.any() && step.numbers.size() <= 6) expect_bounds_hold(checker, step, next.groups);
    for (const Cell cell : step.safe) ASSERT_TRUE(checker.known.emplace(cell, false).second);
    for (const Cell cell : step.mines) ASSERT_TRUE(checker.known.emplace(cell, true).second);
  }
  const std::vector<Cell>& last = next.steps.back().safe;
  EXPECT_EQ(std::count(last.begin(), last.end(), next.cell), 1);
  std::set<Cell> lettered;
  for (const CellGroup& group : next.groups) {
    for (const Cell cell : group.cells)
      EXPECT_TRUE(checker.is_in_view(cell) && lettered.insert(cell).second);
  }
}

}  // namespace gridsolve::mines::test
