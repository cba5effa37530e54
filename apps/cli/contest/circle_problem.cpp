#include <fmt/format.h>

#include <algorithm>

#include "cli/contest/grid_problem.hpp"
#include "gridsolve/circle.hpp"
#include "io/contest/circle.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::cli {
namespace {

struct Disc {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t radius_squared = 0;

  friend bool operator==(const Disc&, const Disc&) = default;
};

std::string mask_text(const TestGrid& grid) {
  std::string text = fmt::format("{} {}\n", grid.rows, grid.columns);
  for (std::int64_t row = 0; row < grid.rows; ++row) {
    for (std::int64_t column = 0; column < grid.columns; ++column) {
      text += static_cast<char>('0' + grid.at(row, column));
    }
    text += '\n';
  }
  return text;
}

std::string best_disc(const TestGrid& grid) {
  const std::string text = mask_text(grid);
  io::Input input = io::Input::from_memory(text);
  const Circle circle =
      largest_circle(io::read_circle_contest(input), {.execution = {1}}).value_or(Circle{});
  return fmt::format("{:.0f} {:.0f} {:.0f}\n", circle.x, circle.y, circle.radius_squared);
}

std::optional<Disc> parse_disc(std::string_view answer) {
  const std::vector<std::string_view> words = answer_words(answer);
  if (words.size() != 3) return std::nullopt;
  const auto x = whole_integer(words[0]);
  const auto y = whole_integer(words[1]);
  const auto radius_squared = whole_integer(words[2]);
  if (!x || !y || !radius_squared || *radius_squared < 0) return std::nullopt;
  return Disc{*x, *y, *radius_squared};
}

std::optional<std::string> why_it_does_not_fit(const TestGrid& grid, Disc disc) {
  if (disc.x < 0 || disc.x > grid.columns || disc.y < 0 || disc.y > grid.rows) {
    return "this disc has its centre outside the grid";
  }
  std::int64_t nearest = disc.radius_squared;
  std::optional<Cell> overlapped;
  for (std::int64_t row = 0; row < grid.rows; ++row) {
    for (std::int64_t column = 0; column < grid.columns; ++column) {
      const std::int64_t across = std::clamp(disc.x, column, column + 1) - disc.x;
      const std::int64_t down = std::clamp(disc.y, row, row + 1) - disc.y;
      if (grid.at(row, column) != 0 || across * across + down * down >= nearest) continue;
      nearest = across * across + down * down;
      overlapped = Cell{row, column};
    }
  }
  if (overlapped) {
    return fmt::format("this disc overlaps the blocked cell at row {}, column {}, counted from 0",
                       overlapped->row, overlapped->column);
  }
  const std::int64_t margin = std::min({disc.x, disc.y, grid.columns - disc.x, grid.rows - disc.y});
  if (margin * margin < disc.radius_squared) return "this disc crosses the border of the grid";
  return std::nullopt;
}

std::string_view likely_slip(Disc best, Disc disc) {
  if (best.x != best.y && disc == Disc{best.y, best.x, best.radius_squared}) {
    return "; are x and y swapped?";
  }
  const std::int64_t radius = disc.radius_squared;
  const bool is_root = radius < best.radius_squared && radius * radius == best.radius_squared;
  return is_root && disc.x == best.x && disc.y == best.y ? "; R is the radius squared" : "";
}

std::optional<Fault> check_disc(const TestGrid& grid, std::string_view best_text,
                                std::string_view got) {
  const Disc best = parse_disc(best_text).value();
  const std::optional<Disc> disc = parse_disc(got);
  if (!disc) {
    return Fault{Fault::Kind::malformed,
                 fmt::format("the answer must be three whole numbers, x y R, but is {}",
                             io::quote(got.substr(0, got.find_last_not_of("\r\n") + 1)))};
  }
  const std::string_view slip = likely_slip(best, *disc);
  if (const auto why = why_it_does_not_fit(grid, *disc)) {
    return Fault{Fault::Kind::impossible, fmt::format("{}{}", *why, slip)};
  }
  if (*disc == best) return std::nullopt;
  if (best.radius_squared == 0) {
    return Fault{Fault::Kind::malformed, "no disc fits, and the answer for that is 0 0 0"};
  }
  if (disc->radius_squared < best.radius_squared) {
    return Fault{Fault::Kind::worse,
                 fmt::format("this disc has R = {}, and {} is possible at x = {}, y = {}{}",
                             disc->radius_squared, best.radius_squared, best.x, best.y, slip)};
  }
  return Fault{Fault::Kind::tie,
               fmt::format("this disc is as large, but breaks the tie the other way: the smallest "
                           "y wins, then the smallest x{}",
                           slip)};
}

}  // namespace

const GridProblem circle_problem = {circle_tests, mask_text, best_disc, check_disc, 1};

}  // namespace gridsolve::cli
