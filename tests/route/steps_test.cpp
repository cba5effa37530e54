#include <gtest/gtest.h>

#include <sstream>
#include <tuple>

#include "random_steps.hpp"
#include "support/expect_failure.hpp"

namespace gridsolve::test {
namespace {

using Jumps = std::vector<Jump>;
using Spans = std::vector<Span>;

Route through_ones(std::size_t rows, std::size_t columns, RouteOptions options) {
  static constexpr std::int32_t one = 1;
  options.mode = options.mode.value_or(RouteMode::dtw);
  return best_route({&one, ElementType::int32, rows, columns, 0, 0}, options);
}

std::string failure_through_ones(std::size_t rows, std::size_t columns,
                                 const RouteOptions& options) {
  try {
    through_ones(rows, columns, options);
    return "";
  } catch (const NoRoute& failure) {
    return failure.what();
  }
}

TEST(RouteSteps, TheLengthsThatAFailureNamesAreThoseThatFit) {
  const std::vector<std::pair<std::string, RouteOptions>> limits{
      {"slope", {.steps = StepPattern::symmetric_p05}},
      {"slope", {.steps = StepPattern::symmetric_p1}},
      {"slope", {.steps = StepPattern::asymmetric_p2}},
      {"slope", {.steps = StepPattern::asymmetric}},
      {"Itakura", {.window = ItakuraWindow{}}},
      {"slanted", {.window = SlantedWindow{0}}},
      {"slanted", {.window = SlantedWindow{2}}}};
  for (const auto& [cause, options] : limits) {
    for (std::size_t rows = 1; rows < 14; ++rows) {
      const std::string failure = failure_through_ones(rows, 45, options);
      ASSERT_NE(failure.find(cause), std::string::npos) << failure;
      std::size_t least = 0;
      std::size_t most = 0;
      std::string word;
      std::istringstream(failure.substr(failure.find("fits"))) >> word >> least >> word >> most;
      for (std::size_t columns = 1; columns < 45; ++columns) {
        ASSERT_EQ(failure_through_ones(rows, columns, options).empty(),
                  least <= columns && columns <= most)
            << failure << ", but see " << columns;
      }
    }
  }
}

TEST(RouteSteps, NoRouteIsBlamedOnItsCause) {
  const auto blamed = [](const char* part, std::size_t rows, std::size_t columns,
                         const RouteOptions& options) {
    expect_failure("NoRoute", part, [&] { through_ones(rows, columns, options); });
  };
  blamed("5 or more columns, not 3", 9, 3, {.open_end = true, .steps = StepPattern::symmetric_p1});
  blamed("3 or 6 columns would fit", 5, 5, {.steps = Jumps{{1, 2}, {2, 1}}});
  blamed("change the number of rows", 4, 4, {.steps = Jumps{{2, 2}}});
  blamed("the band leaves", 4, 4, {.band = 0, .steps = Jumps{{1, 2}, {2, 1}}});
  blamed("leaves out the start", 2, 2, {.window = Spans{{1, 1}, {1, 1}}});
  blamed("window leaves these steps no way to the end", 2, 2, {.window = Spans{{0, 0}, {0, 0}}});
  blamed("window leaves these steps no way into row 1", 2, 2,
         {.mode = RouteMode::manhattan, .window = Spans{{0, 0}, {1, 1}}});
  const std::vector<double> walled{0, 0, 0, 0, 0, 0, 0, 0, std::numeric_limits<double>::infinity()};
  expect_failure("NoRoute", "walls", [&] {
    static_cast<void>(best_route(grid_view(walled.data(), 3, 3),
                                 {.mode = RouteMode::dtw, .steps = StepPattern::symmetric_p1}));
  });
}

TEST(RouteSteps, BadStepsAndWindowsAreRefused) {
  const auto refused = [](const char* part, const RouteOptions& options) {
    expect_failure("Error", part, [&] { through_ones(2, 4, options); });
  };
  refused("(0, 0) goes nowhere", {.steps = Jumps{{1, 1}, {0, 0}}});
  refused("(1, -1) goes backwards", {.steps = Jumps{{1, -1}}});
  refused("too long", {.steps = Jumps{{1, max_jump + 1}}});
  refused("weight -1", {.steps = Jumps{{1, 1, -1}}});
  refused("penalty", {.steps = Jumps{{1, 1, 1, std::numeric_limits<double>::quiet_NaN()}}});
  refused("0 steps", {.steps = Jumps{}});
  refused("mode dtw", {.mode = RouteMode::seam, .steps = StepPattern::symmetric1});
  refused("exclude ties", {.ties = {Origin::up}, .steps = StepPattern::symmetric1});
  refused("exclude a diagonal weight", {.diagonal_weight = 2, .steps = StepPattern::symmetric1});
  refused("accumulated", {.accumulated = true, .steps = StepPattern::symmetric1});
  refused("excludes a band", {.band = 1, .window = ItakuraWindow{}});
  refused("cannot be normalized", {.normalize = true});
  refused("open begin", {.open_begin = true, .steps = StepPattern::symmetric2, .normalize = true});
  refused("the window has 1 row, but the matrix has 2", {.window = Spans{{0, 3}}});
  refused("gap", {.window = Spans{{0, 0}, {2, 3}}});
  refused("gap", {.window = Spans{{0, 3}, {3, 2}}});
  refused("columns are 0 to 3", {.window = Spans{{0, 3}, {0, 4}}});
}

TEST(RouteSteps, ABadValueIsNamedInsideTheWindowAndIgnoredOutside) {
  constexpr std::int64_t side = 37;
  Random random(1, 1);
  const Spans spans = random_spans(random, side, side);
  for (const StepPattern pattern :
       {StepPattern::symmetric1, StepPattern::asymmetric_p0, StepPattern::symmetric_p05}) {
    for (const RouteWindow& window : {RouteWindow(SlantedWindow{3}), RouteWindow(spans)}) {
      const RouteOptions options{.mode = RouteMode::dtw, .window = window, .steps = pattern};
      for (std::int64_t cell = 0; cell < side * side && !HasFailure(); ++cell) {
        std::vector<float> values(side * side, 0);
        values[cell] = cell % 2 == 0 ? std::numeric_limits<float>::quiet_NaN()
                                     : -std::numeric_limits<float>::infinity();
        const auto solve = [&] {
          return best_route(grid_view(values.data(), side, side), options);
        };
        if (reference::in_window(options, {side, side}, {cell / side, cell % side})) {
          expect_failure("Error",
                         "row " + std::to_string(cell / side) + ", column " +
                             std::to_string(cell % side) + " is",
                         solve);
        } else {
          EXPECT_EQ(std::get<double>(solve().total), 0);
        }
      }
    }
  }
}

TEST(RouteSteps, CellsBeyondTheSlopesAreSkippedWithoutATrace) {
  constexpr std::size_t side = 200;
  std::vector<double> values(side * side);
  const auto solve = [&](const RouteSteps& steps) {
    static_cast<void>(
        best_route(grid_view(values.data(), side, side), {.mode = RouteMode::dtw, .steps = steps}));
  };
  expect_failure("NoRoute", "columns would fit", [&] { solve(Jumps{{1, 2}, {2, 1}}); });
  values.back() = std::numeric_limits<double>::infinity();
  expect_failure("NoRoute", "walls", [&] { solve(StepPattern::symmetric_p2); });
  values[100 * side + 100] = -std::numeric_limits<double>::infinity();
  expect_failure("Error", "row 100, column 100 is -inf", [&] { solve(StepPattern::symmetric_p2); });
  values[side + 150] = std::numeric_limits<double>::quiet_NaN();
  expect_failure("Error", "row 1, column 150 is NaN", [&] { solve(StepPattern::symmetric_p2); });
}

TEST(RouteSteps, TheLongestAndTheMostJumpsNeedNoBudget) {
  Jumps jumps{{max_jump, max_jump}};
  for (std::int64_t i = 1; jumps.size() < max_jump_count; ++i)
    jumps.push_back({i / 12, i % 12, 1, 20});
  const Route route = through_ones(201, 201, {.memory_budget = 1, .steps = jumps});
  EXPECT_TRUE(route.cells == (std::vector<Cell>{{0, 0}, {100, 100}, {200, 200}}));
}

}  // namespace
}  // namespace gridsolve::test
