#include <cstdlib>

#include "cli/contest/grid_problem.hpp"

namespace gridsolve::cli {
namespace {

constexpr int largest_mask_side = 3000;

MakeGrid drawn(const std::vector<std::string_view>& rows) {
  return [rows](Random&) {
    return grid_of(std::ssize(rows), std::ssize(rows[0]),
                   [&](auto row, auto column) { return rows[row][column] - '0'; });
  };
}

template <class IsFree>
MakeGrid shaped(int rows, int columns, IsFree is_free) {
  return [=](Random&) { return grid_of(rows, columns, is_free); };
}

// Up to `blocked` cells at random places are blocked.
MakeGrid scattered(int rows, int columns, int blocked) {
  return [=](Random& random) {
    TestGrid grid{rows, columns, std::vector<std::int64_t>(rows * columns, 1)};
    for (int count = 0; count < blocked; ++count) grid.values[random.below(rows * columns)] = 0;
    return grid;
  };
}

// Only the cells that one disc overlaps are free, so many blocked ones touch it or nearly do.
MakeGrid round_room(int side, int radius) {
  return [=](Random& random) {
    const std::int64_t x = radius + random.below(side - 2 * radius + 1);
    const std::int64_t y = radius + random.below(side - 2 * radius + 1);
    return grid_of(side, side, [&](auto row, auto column) {
      const std::int64_t across = column < x ? x - column - 1 : column - x;
      const std::int64_t down = row < y ? y - row - 1 : row - y;
      return across * across + down * down < radius * radius;
    });
  };
}

TestGrid any_small_mask(Random& random) {
  const int rows = 2 + random.below(30);
  const int columns = 2 + random.below(30);
  return scattered(rows, columns, random.below(rows + columns))(random);
}

}  // namespace

std::vector<GridTest> circle_tests() {
  constexpr int side = largest_mask_side;
  return {
      {"the first sample", drawn({"011110", "111110", "011111", "111111", "011110"})},
      {"the second sample", drawn({"010", "101", "010"})},
      {"one free cell", drawn({"1"})},
      {"one blocked cell", drawn({"0"})},
      {"the smallest disc", drawn({"11", "11"})},
      {"a disc that touches corners", drawn({"0110", "1111", "1111", "0110"})},
      {"a tie of four", scattered(3, 3, 0)},
      {"a tie of upper right and lower left", drawn({"00011", "11011", "11000"})},
      {"wide and free", scattered(4, 9, 0)},
      {"tall and free", scattered(9, 4, 0)},
      {"one row", scattered(1, 12, 1)},
      {"one column", scattered(12, 1, 1)},
      {"the last corner", drawn({"0000", "0011", "0011"})},
      {"a radius that is no whole number",
       shaped(10, 11, [](auto row, auto column) { return row % 5 != 2 || column % 6 != 2; })},
      {"a round room", round_room(14, 5)},
      {"a few obstacles", scattered(12, 17, 6)},
      {"many obstacles", scattered(25, 20, 90)},
      {"a chessboard", shaped(9, 9, [](auto row, auto column) { return (row + column) % 2; })},
      {"far obstacles", scattered(90, 120, 25)},
      {"two long rows", scattered(2, side, side)},
      {"three long columns", scattered(side, 3, side)},
      {"R past 16 bits", scattered(600, 700, 0)},
      {"the largest, with dense noise", scattered(side, side, side * side / 4)},
      {"the largest, with few obstacles", scattered(side, side, 40)},
      {"the largest, a round room", round_room(side, 1300)},
      {"the largest, a slanting road",
       shaped(side, side, [](auto row, auto column) { return std::abs(row - column) < 700; })},
      {"the largest, all free", scattered(side, side, 0)},
      {"small and random", any_small_mask},
  };
}

}  // namespace gridsolve::cli
