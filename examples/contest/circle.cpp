// The largest empty disc with its centre on a corner of a cell, in O(rows x columns).
//
// The nearest point of an obstacle is always a corner too. So call a corner a wall if it touches a
// blocked cell or the border, and look for the corner that is farthest from every wall.

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

// For each corner, row by row, the distance straight up or down to the nearest wall.
std::vector<int> read_heights(std::size_t rows, std::size_t columns) {
  const std::size_t width = columns + 1;
  std::vector<int> height((rows + 1) * width);
  std::string above;
  std::string below;
  std::cin >> below;
  for (std::size_t y = 1; y < rows; ++y) {
    above.swap(below);
    std::cin >> below;
    for (std::size_t x = 1; x < columns; ++x) {
      // The lowest bit of '1' is set, and that of '0' is not.
      const int is_free = above[x - 1] & above[x] & below[x - 1] & below[x] & 1;
      height[y * width + x] = is_free * (height[(y - 1) * width + x] + 1);
    }
  }
  for (std::size_t corner = rows * width; corner-- > 0;) {
    height[corner] = std::min(height[corner], height[corner + width] + 1);
  }
  return height;
}

// The squared distance from the corner x of a row to the nearest wall in one column:
// (x - column)^2 + height^2.
struct Parabola {
  long long column = 0;
  long long at_zero = 0;

  long long at(long long x) const { return at_zero + x * (x - 2 * column); }
};

// Whether b is nowhere the lowest, since c passes below it no later than b passes below a.
bool is_hidden(Parabola a, Parabola b, Parabola c) {
  return (c.at_zero - b.at_zero) * (b.column - a.column) <=
         (b.at_zero - a.at_zero) * (c.column - b.column);
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  long long rows = 0;
  long long columns = 0;
  std::cin >> rows >> columns;
  const std::vector<int> heights = read_heights(rows, columns);

  long long best_x = 0;
  long long best_y = 0;
  long long best_radius_squared = 0;
  std::vector<Parabola> lowest(columns + 1);
  for (long long y = 1; y < rows; ++y) {
    // Keep the parabolas that are the lowest somewhere, from left to right.
    std::size_t count = 0;
    for (long long column = 0; column <= columns; ++column) {
      const long long height = heights[y * (columns + 1) + column];
      const Parabola next{column, column * column + height * height};
      while (count >= 2 && is_hidden(lowest[count - 2], lowest[count - 1], next)) --count;
      lowest[count++] = next;
    }
    // Walk along them. Only a larger disc replaces the best, so ties go to the first.
    std::size_t nearest = 0;
    for (long long x = 1; x < columns; ++x) {
      while (nearest + 1 < count && lowest[nearest + 1].at(x) <= lowest[nearest].at(x)) ++nearest;
      if (lowest[nearest].at(x) > best_radius_squared) {
        best_x = x;
        best_y = y;
        best_radius_squared = lowest[nearest].at(x);
      }
    }
  }
  std::cout << best_x << ' ' << best_y << ' ' << best_radius_squared << '\n';
}
