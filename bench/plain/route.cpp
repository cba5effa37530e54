// The route contest problem, solved as a careful contestant would: one bulk read, a parser of its
// own, one row of sums, and a byte per cell for the way back. It trusts its input.

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <limits>
#include <memory>
#include <vector>

#include "whole_input.hpp"

namespace {

constexpr std::int64_t unreachable = std::numeric_limits<std::int64_t>::min();
constexpr std::size_t longest_number = 10;

// Whether the best way to each cell comes from the left. A tie comes from above.
std::unique_ptr<bool[]> find_steps(WholeInput& input, std::size_t rows, std::size_t columns) {
  std::unique_ptr<bool[]> from_left(new bool[rows * columns]);
  std::vector<std::int64_t> sums(columns, unreachable);
  sums[0] = 0;
  for (std::size_t row = 0; row < rows; ++row) {
    std::int64_t left = unreachable;
    for (std::size_t column = 0; column < columns; ++column) {
      from_left[row * columns + column] = left > sums[column];
      left = sums[column] = std::max(left, sums[column]) + input.integer();
    }
  }
  return from_left;
}

void print_route(const bool* from_left, std::size_t rows, std::size_t columns) {
  std::vector<bool> goes_right(rows + columns - 1);
  std::size_t cell = rows * columns - 1;
  for (std::size_t step = goes_right.size() - 1; step-- > 0;) {
    goes_right[step] = from_left[cell];
    cell -= from_left[cell] ? 1 : columns;
  }
  const std::unique_ptr<char[]> text(new char[goes_right.size() * 2 * (longest_number + 1)]);
  char* at = text.get();
  std::size_t row = 0;
  std::size_t column = 0;
  for (const bool right : goes_right) {
    at = std::to_chars(at, at + longest_number, row).ptr;
    *at++ = ',';
    at = std::to_chars(at, at + longest_number, column).ptr;
    *at++ = ' ';
    ++(right ? column : row);
  }
  at[-1] = '\n';
  std::fwrite(text.get(), 1, at - text.get(), stdout);
}

}  // namespace

int main() {
  WholeInput input;
  const std::size_t rows = input.integer();
  const std::size_t columns = input.integer();
  print_route(find_steps(input, rows, columns).get(), rows, columns);
}
