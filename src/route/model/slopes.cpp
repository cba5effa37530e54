#include "route/model/slopes.hpp"

#include <utility>

namespace gridsolve::route {

Range columns_crossed(const Rules& rules, std::int64_t rows, bool open) {
  Range crossed{any_columns, open || rules.comes_along_row ? any_columns : 0};
  for (const Step& step : rules.steps) {
    const auto [down, right] = step.back;
    if (down == 0) continue;
    crossed.begin =
        std::min(crossed.begin, divide_up(rows * std::max<std::int64_t>(right, 0), down));
    crossed.end = std::max(crossed.end, rows * right / down + 1);
  }
  return crossed;
}

std::optional<Problem> narrowed_to_slopes(const Problem& problem) {
  constexpr std::int64_t min_side = 128;
  if (problem.adjacent || problem.comes_along_row || problem.is_confined() ||
      std::min(problem.rows, problem.columns) < min_side) {
    return std::nullopt;
  }
  ListedWindow window;
  window.rows.reserve(problem.rows);
  std::int64_t cells = 0;
  for (std::int64_t row = 0; row < problem.rows; ++row) {
    const Range after = columns_crossed(problem, problem.rows - 1 - row, problem.open_end);
    const Range columns = columns_crossed(problem, row, problem.open_begin)
                              .within({problem.columns - after.end, problem.columns - after.begin});
    // Steps that skip rows can leave a row without a cell.
    if (columns.empty()) return std::nullopt;
    window.rows.push_back(columns);
    cells += columns.size();
  }
  // The other cells must still be checked, and edges slow a sweep.
  if (cells > problem.rows * problem.columns / 3 * 2) return std::nullopt;
  Problem narrowed = problem;
  narrowed.set_window(std::move(window));
  return narrowed;
}

}  // namespace gridsolve::route
