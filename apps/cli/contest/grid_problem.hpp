#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"

// circle and route: a grid goes in, and one line comes out.
namespace gridsolve::cli {

/// The input of one test.
struct TestGrid {
  std::int64_t rows = 0;
  std::int64_t columns = 0;
  /// Row after row.
  std::vector<std::int64_t> values;

  [[nodiscard]] std::int64_t at(std::int64_t row, std::int64_t column) const {
    return values[row * columns + column];
  }
};

/// A grid that holds `value(row, column)`, asked in reading order.
template <class Value>
[[nodiscard]] TestGrid grid_of(std::int64_t rows, std::int64_t columns, Value value) {
  TestGrid grid{rows, columns, {}};
  grid.values.reserve(rows * columns);
  for (std::int64_t row = 0; row < rows; ++row) {
    for (std::int64_t column = 0; column < columns; ++column) {
      grid.values.push_back(value(row, column));
    }
  }
  return grid;
}

using MakeGrid = std::function<TestGrid(Random&)>;

struct GridTest {
  std::string_view name;
  MakeGrid make;
};

/// What is wrong with an answer.
struct Fault {
  /// Shrinking keeps the kind, so that the small input shows the same mistake.
  enum class Kind { malformed, impossible, worse, tie, flood, crash, timeout };

  Kind kind = Kind::malformed;
  std::string reason;
};

struct GridProblem {
  /// In the order in which they run. The last is repeated, with other random numbers, if more are
  /// asked for.
  std::vector<GridTest> (*tests)();
  std::string (*input_text)(const TestGrid& grid);
  /// By the library.
  std::string (*best_answer)(const TestGrid& grid);
  /// Measures both answers against the grid, with plain code that shares nothing with the solver.
  std::optional<Fault> (*check)(const TestGrid& grid, std::string_view best, std::string_view got);
  /// The value that says least about a mistake.
  std::int64_t plainest_value;

  [[nodiscard]] GridTest test(std::size_t index) const {
    const std::vector<GridTest> all = tests();
    return index < all.size() ? all[index] : all.back();
  }
};

extern const GridProblem circle_problem;
extern const GridProblem route_problem;

[[nodiscard]] std::vector<GridTest> circle_tests();
[[nodiscard]] std::vector<GridTest> route_tests();

/// The words of an answer, whatever white space parts them.
[[nodiscard]] std::vector<std::string_view> answer_words(std::string_view answer);
[[nodiscard]] std::optional<std::int64_t> whole_integer(std::string_view word);

}  // namespace gridsolve::cli
