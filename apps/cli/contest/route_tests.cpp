#include "cli/contest/grid_problem.hpp"

namespace gridsolve::cli {
namespace {

constexpr int largest_matrix_side = 3000;
constexpr std::int64_t billion = 1'000'000'000;
// Past 2^53, doubles skip whole numbers.
constexpr std::int64_t huge = 100'000'000 * billion;

MakeGrid listed(int rows, int columns, const std::vector<std::int64_t>& values) {
  return [=](Random&) { return TestGrid{rows, columns, values}; };
}

MakeGrid between(int rows, int columns, std::int64_t least, std::int64_t most) {
  return [=](Random& random) {
    return grid_of(rows, columns,
                   [&](auto, auto) { return least + random.below(most - least + 1); });
  };
}

// The top row tempts, and the prize lies at the end of the poor left column.
MakeGrid distant_prize(int rows, int columns) {
  return [=](Random& random) {
    TestGrid grid = between(rows, columns, 100, 999)(random);
    for (int row = 1; row < rows; ++row) grid.values[row * columns] = 0;
    grid.values[(rows - 1) * columns] = 1000 * (rows + columns);
    return grid;
  };
}

TestGrid any_small_matrix(Random& random) {
  const int rows = 1 + random.below(12);
  const int columns = 1 + random.below(12);
  const std::int64_t reach = std::int64_t{1} << random.below(31);
  return between(rows, columns, -reach, reach)(random);
}

}  // namespace

// Ties come after the tests that have one best route, so a worse route is reported as that.
std::vector<GridTest> route_tests() {
  constexpr int side = largest_matrix_side;
  return {
      {"the first sample",
       listed(4, 5, {2, 9, 1, 1, 4, 3, 8, -5, 7, 2, 1, 6, 9, 8, -3, 7, 0, 2, 5, 4})},
      {"the second sample", listed(3, 4, {1, 4, 2, 1, 2, 1, 3, 2, 9, 3, 1, 2})},
      {"one cell", listed(1, 1, {7})},
      {"one negative cell", listed(1, 1, {-7})},
      {"one row", between(1, 8, -9, 9)},
      {"one column", between(8, 1, -9, 9)},
      {"two by two", listed(2, 2, {1, 2, 3, 4})},
      {"a distant prize", distant_prize(9, 8)},
      {"wide, and all negative", between(5, 9, -99'999, -1)},
      {"tall, with both signs", between(9, 5, -99'999, 99'999)},
      {"sums past 32 bits", between(7, 8, 0, billion)},
      {"negative sums past 32 bits", between(8, 7, -billion, -billion / 2)},
      {"values too long for a double", between(5, 6, huge, huge + 30)},
      {"a tie at the end", listed(2, 3, {1, 5, 1, 2, 1, 4})},
      {"all zeros", between(4, 5, 0, 0)},
      {"all equal and negative", between(5, 4, -3, -3)},
      {"zeros and ones", between(10, 12, 0, 1)},
      {"too many routes to try", between(30, 30, -99, 99)},
      {"two long rows", between(2, side, -999, 999)},
      {"two long columns", between(side, 2, -999, 999)},
      {"large, with a distant prize", distant_prize(600, 900)},
      {"large, with many ties", between(1000, 1000, 0, 1)},
      {"large, with long numbers", between(1000, 1000, -billion, billion)},
      {"the largest", between(side, side, 0, 999)},
      {"small and random", any_small_matrix},
  };
}

}  // namespace gridsolve::cli
