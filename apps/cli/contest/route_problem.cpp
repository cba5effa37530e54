#include <fmt/format.h>

#include "cli/contest/grid_problem.hpp"
#include "gridsolve/route.hpp"
#include "io/reports/route.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::cli {
namespace {

std::string matrix_text(const TestGrid& grid) {
  std::string text = fmt::format("{}\n{}\n", grid.rows, grid.columns);
  for (std::int64_t row = 0; row < grid.rows; ++row) {
    for (std::int64_t column = 0; column < grid.columns; ++column) {
      const fmt::format_int digits(grid.at(row, column));
      text.append(digits.data(), digits.size()) += ' ';
    }
    text.back() = '\n';
  }
  return text;
}

std::string best_cells(const TestGrid& grid) {
  std::string text;
  io::write_route_cells(best_route(grid_view(grid.values.data(), grid.rows, grid.columns), {}, {1}),
                        [&](std::string_view piece) { text += piece; });
  return text;
}

// Reads an answer into `cells`, unless it is no list of cells.
std::optional<std::string> why_it_is_no_list(std::string_view answer, std::vector<Cell>& cells) {
  for (const std::string_view word : answer_words(answer)) {
    const std::size_t comma = word.find(',');
    const auto row = whole_integer(word.substr(0, comma));
    const auto column = whole_integer(word.substr(comma + 1));
    if (comma == std::string_view::npos || !row || !column) {
      return fmt::format("{} is no cell; write each as row,column, with spaces between the cells",
                         io::quote(word));
    }
    cells.push_back({*row, *column});
  }
  if (cells.empty()) return "the program printed nothing";
  return std::nullopt;
}

std::optional<std::string> why_it_is_no_route(const TestGrid& grid,
                                              const std::vector<Cell>& cells) {
  const Cell end{grid.rows - 1, grid.columns - 1};
  if (cells.front() != Cell{0, 0}) {
    return fmt::format("this route starts at {}, not at 0,0{}", io::cell_text(cells.front()),
                       cells.front() == end ? "; is it backwards?" : "");
  }
  for (std::size_t index = 1; index < cells.size(); ++index) {
    const Cell from = cells[index - 1];
    const Cell to = cells[index];
    if (to != Cell{from.row + 1, from.column} && to != Cell{from.row, from.column + 1}) {
      return fmt::format("this route goes from {} to {}, which is not one step right or down",
                         io::cell_text(from), io::cell_text(to));
    }
    if (to.row > end.row || to.column > end.column) {
      return fmt::format("this route leaves the grid at {}{}", io::cell_text(to),
                         cells.back() == Cell{end.column, end.row} ? "; the row comes first" : "");
    }
  }
  if (cells.back() == end) return std::nullopt;
  return fmt::format("this route ends at {}, not at {}", io::cell_text(cells.back()),
                     io::cell_text(end));
}

std::int64_t sum_along(const TestGrid& grid, const std::vector<Cell>& cells) {
  std::int64_t sum = 0;
  for (const Cell cell : cells) sum += grid.at(cell.row, cell.column);
  return sum;
}

std::optional<Fault> check_route(const TestGrid& grid, std::string_view best_text,
                                 std::string_view got) {
  std::vector<Cell> cells;
  if (auto why = why_it_is_no_list(got, cells)) return Fault{Fault::Kind::malformed, *why};
  if (auto why = why_it_is_no_route(grid, cells)) return Fault{Fault::Kind::impossible, *why};
  std::vector<Cell> best;
  why_it_is_no_list(best_text, best);
  if (cells == best) return std::nullopt;

  const std::int64_t sum = sum_along(grid, cells);
  if (const std::int64_t best_sum = sum_along(grid, best); sum < best_sum) {
    return Fault{Fault::Kind::worse,
                 fmt::format("this route sums to {}, and {} is possible", sum, best_sum)};
  }
  std::size_t joint = cells.size() - 1;
  while (cells[joint - 1] == best[joint - 1]) --joint;
  return Fault{Fault::Kind::tie,
               fmt::format("this route is as good, with the sum {}, but breaks the tie the other "
                           "way: it enters {} from the left, and a tie comes from above",
                           sum, io::cell_text(cells[joint]))};
}

}  // namespace

const GridProblem route_problem = {route_tests, matrix_text, best_cells, check_route, 0};

}  // namespace gridsolve::cli
