// Each parallel path, on an input large enough to be shared out. `./dev sanitize threads` runs
// these under ThreadSanitizer.
#include <gtest/gtest.h>

#include <vector>

#include "core/random.hpp"
#include "gridsolve/circle.hpp"
#include "gridsolve/ctc.hpp"
#include "gridsolve/mines/generate.hpp"
#include "gridsolve/mines/simulate.hpp"
#include "gridsolve/route.hpp"

namespace gridsolve {
namespace {

template <class Solve>
void expect_same_on_threads(const Solve& solve) {
  EXPECT_TRUE(solve(Execution{4, [](double) {}}) == solve(Execution{1}));
}

/// Squares with labels from 1 to 5, and a few zeros.
std::vector<std::uint8_t> patchwork(std::size_t side) {
  Random random(1);
  std::vector<std::uint8_t> cells(side * side);
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    cells[cell] = random.below(2000) == 0 ? 0 : 1 + (cell / side / 90 + cell % side / 70) % 5;
  }
  return cells;
}

std::vector<double> noise(std::size_t count, std::uint64_t seed) {
  Random random(seed);
  std::vector<double> values(count);
  for (double& value : values) value = random.unit();
  return values;
}

TEST(Threads, Circles) {
  constexpr std::size_t side = 1500;
  const auto cells = patchwork(side);
  const GridView grid = grid_view(cells.data(), side, side);
  for (const CircleModel model : {CircleModel::corner, CircleModel::exact}) {
    expect_same_on_threads([&](const Execution& execution) {
      const CircleOptions options{.model = model, .execution = execution};
      return std::pair(pack_circles(grid, {3}, options),
                       circles_by_label(grid, options, Packing{2}));
    });
  }
  expect_same_on_threads([&](const Execution& execution) {
    const CircleOptions options{.model = CircleModel::pixel, .execution = execution};
    std::vector<float> radii(side * side);
    distance_map(grid, radii.data(), options);
    return std::pair(radii, circles_by_component(grid, options));
  });
}

TEST(Threads, Routes) {
  constexpr std::size_t side = 2000;
  const auto values = noise(side * side, 2);
  const GridView matrix = grid_view(values.data(), side, side);
  for (const RouteMode mode : {RouteMode::dtw, RouteMode::seam}) {
    expect_same_on_threads([&](const Execution& execution) {
      return best_route(matrix, {.mode = mode, .memory_budget = 1 << 19}, execution).cells;
    });
  }
  expect_same_on_threads([&](const Execution& execution) {
    const GridView series = grid_view(values.data(), 4000, 2);
    return dtw(series, grid_view(values.data() + 1, 5000, 2), Metric::cosine, {}, execution).cells;
  });
  expect_same_on_threads([&](const Execution& execution) {
    const std::vector<GridView> batch(16, grid_view(values.data(), 400, 300));
    return best_routes(batch, {}, execution).back().cells;
  });
}

TEST(Threads, StepsAndCtc) {
  constexpr std::size_t side = 1500;
  const auto values = noise(side * side, 3);
  expect_same_on_threads([&](const Execution& execution) {
    const RouteOptions options{
        .mode = RouteMode::dtw, .window = SlantedWindow{600}, .steps = StepPattern::symmetric_p2};
    return best_route(grid_view(values.data(), side, side), options, execution).cells;
  });
  const std::vector<std::int64_t> tokens(1100, 1);
  expect_same_on_threads([&](const Execution& execution) {
    return ctc_align(grid_view(values.data(), 3000, 4), tokens, {}, execution).labels;
  });
}

TEST(Threads, Minesweeper) {
  expect_same_on_threads([](const Execution& execution) {
    return mines::generate({.count = 20}, execution).back().mines;
  });
  expect_same_on_threads([](const Execution& execution) {
    return mines::simulate({.level = mines::intermediate, .count = 100}, {}, execution).guesses;
  });
}

}  // namespace
}  // namespace gridsolve
