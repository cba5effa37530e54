#include "route/solve.hpp"

#include <fmt/format.h>

#include <cmath>
#include <optional>
#include <utility>

#include "route/costs/value_buffer.hpp"
#include "route/model/no_route.hpp"
#include "route/model/slopes.hpp"
#include "route/sweep/adjacent_sweeper.hpp"
#include "route/sweep/pass.hpp"
#include "route/sweep/row_sweeper.hpp"
#include "route/trace/ends.hpp"

namespace gridsolve::route {
namespace {

/// The whole problem as a tile, with the sums that lie above its first strip.
template <class Sum>
struct FirstTile {
  FirstTile(const Sweeper<Sum>& sweeper, const Costs& costs, Findings& findings)
      : tile(whole_region(sweeper.problem), sweeper.edges) {
    const Problem& problem = sweeper.problem;
    if (problem.adjacent) sound = sum_first_row(problem, costs, tile.slots.data(), findings);
    if (problem.starts_above)
      std::fill_n(tile.slots.data(), ticks_of_strip(problem, 0).end, Sum{0});
  }

  Tile<Sum> tile;
  bool sound = true;
};

/// Sweeps on one thread and a cell at a time, to learn where things go wrong. `widths_reached`, if
/// given, gets the numbers of columns after which a route can end.
template <class Sum>
Findings diagnose(const Problem& problem, const Costs& costs, Progress& progress,
                  std::vector<std::int64_t>* widths_reached = nullptr) {
  Findings findings;
  const RowSweeper<Sum> sweeper(problem, costs, &findings);
  Tile<Sum> tile = FirstTile<Sum>(sweeper, costs, findings).tile;
  for (std::int64_t strip = 0; strip < tile.region.strips.end; ++strip) {
    const Range rows = rows_of_strip(problem, strip);
    if (findings.rows_reached + sweeper.edges.layers <= rows.begin) return findings;
    const Range ticks = ticks_of_strip(problem, strip);
    std::vector<Sum> state(sweeper.edges.state, wall<Sum>());
    sweeper.run(tile.sweep_of(rows, ticks), state.data());
    progress.advance(ticks.size() * strip_rows, 1);
  }
  const Range last = problem.columns_of(problem.rows - 1);
  for (std::int64_t column = last.begin; column < last.end && widths_reached != nullptr; ++column) {
    if (!is_wall(tile.slots.data()[slot_of(problem, {problem.rows - 1, column})])) {
      widths_reached->push_back(column + 1);
    }
  }
  return findings;
}

/// Throws `NoRoute` if there would be none through a matrix of zeros either.
void blame_steps_or_window(const Problem& problem, Progress& progress) {
  const bool confined = problem.is_confined();
  if (problem.adjacent && problem.window.rows.empty()) return;
  Problem wider = problem;
  if (!confined) {
    // A few more columns show the nearest shape that would fit.
    wider.columns += 2 * problem.reach.column;
    wider.band = {-wider.rows, wider.columns};
  }
  const double zero = 0;
  const Costs zeros(wider, {&zero, ElementType::float64, static_cast<std::size_t>(wider.rows),
                            static_cast<std::size_t>(wider.columns), 0, 0});
  std::vector<std::int64_t> widths;
  const Findings findings = diagnose<double>(wider, zeros, progress, &widths);
  if (problem.open_end ? !widths.empty() && widths.front() <= problem.columns
                       : std::binary_search(widths.begin(), widths.end(), problem.columns)) {
    return;
  }
  throw confined ? blocked_by_window(problem, findings.rows_reached)
                 : missed_by_jumps(problem, widths);
}

class Solver {
 public:
  Solver(const Problem& problem, const Costs& costs, std::size_t budget, const Execution& execution)
      : problem_(problem), costs_(costs), budget_(budget_in_range(budget)), progress_(execution) {}

  /// Nothing if the values are integers that are too large for doubles.
  std::optional<Route> in_doubles(const Sweeper<double>& sweeper) {
    Findings findings;
    FirstTile<double> first(sweeper, costs_, findings);
    if (!first.sound && costs_.exact()) return std::nullopt;

    progress_.start_phase(0, first_pass_share);
    Pass<double> pass(sweeper, std::move(first.tile), budget_, progress_);
    if (!pass.sound() && costs_.exact()) return std::nullopt;
    const End<double> end = choose_end(problem_, pass.slots());
    if (!first.sound || !pass.sound() || is_wall(end.sum)) explain_trouble(is_wall(end.sum));

    Route route = trace_route(problem_, pass, end, costs_.exact());
    if (!costs_.exact() && !problem_.accumulated && end.sum == 0) route.total = zero_total(route);
    return route;
  }

  Route in_wide_integers() {
    const RowSweeper<Wide> sweeper(problem_, costs_);
    Findings findings;
    progress_.start_phase(0, first_pass_share);
    Pass<Wide> pass(sweeper, FirstTile<Wide>(sweeper, costs_, findings).tile, budget_, progress_);
    const End<Wide> end = choose_end(problem_, pass.slots());
    // Integers have no walls.
    if (is_wall(end.sum)) blame_steps_or_window(problem_, progress_);
    if (!fits(end.sum, problem_.sign)) {
      require_fit(problem_, end.sum, diagnose<Wide>(problem_, costs_, progress_));
    }
    return trace_route(problem_, pass, end, true);
  }

 private:
  /// Throws the reason for an unsound sweep or an unreached end. Returns if nothing is wrong: the
  /// sweep's running check can overflow where no sum does.
  void explain_trouble(bool end_is_wall) {
    costs_.check_values(problem_, progress_.paused());
    if (end_is_wall) blame_steps_or_window(problem_, progress_);
    const Findings findings = diagnose<double>(problem_, costs_, progress_);
    if (findings.first_too_low) refuse_overflow(*findings.first_too_low, false);
    if (!end_is_wall) return;
    if (findings.first_too_high) refuse_overflow(*findings.first_too_high, false);
    if (findings.rows_reached == 0) {
      throw NoRoute(problem_.open_begin ? "no route: the whole first row is a wall"
                                        : "no route: the start, at row 0, column 0, is a wall");
    }
    if (findings.rows_reached < problem_.rows) {
      throw NoRoute(
          fmt::format("no route: walls block every way into row {}", findings.rows_reached));
    }
    throw NoRoute(fmt::format("no route: walls block every way to the end, at row {}, column {}",
                              problem_.rows - 1, problem_.columns - 1));
  }

  /// The sweep loses the sign of a zero. The plain sum is minus zero only if each term is.
  [[nodiscard]] double zero_total(const Route& route) const {
    ValueBuffer<double> buffer(problem_, costs_);
    Cell previous = route.cells.front();
    for (const Cell cell : route.cells) {
      double term = *buffer.read_row(cell.row, {cell.column, cell.column + 1});
      for (const Step& step : problem_.steps) {
        if (step.back == Cell{cell.row - previous.row, cell.column - previous.column})
          term *= step.weight;
      }
      if (term != 0 || !std::signbit(term)) return 0.0;
      previous = cell;
    }
    return -0.0;
  }

  const Problem& problem_;
  const Costs& costs_;
  std::int64_t budget_;
  Progress progress_;
};

Route solve_as_given(const Problem& problem, const Costs& costs, std::size_t memory_budget,
                     const Execution& execution) {
  Solver solver(problem, costs, memory_budget, execution);
  std::optional<Route> route = problem.adjacent
                                   ? solver.in_doubles(AdjacentSweeper(problem, costs))
                                   : solver.in_doubles(RowSweeper<double>(problem, costs));
  return route ? std::move(*route) : solver.in_wide_integers();
}

}  // namespace

Route solve(const Problem& problem, const Costs& costs, std::size_t memory_budget,
            const Execution& execution) {
  if (const auto failure = impassable_shape(problem)) {
    costs.check_values(problem, execution);
    throw NoRoute(*failure);
  }
  if (const std::optional<Problem> narrowed = narrowed_to_slopes(problem)) {
    // A bad value is an error even where no route can go.
    costs.check_values(problem, execution_step(execution, 0, 0), &*narrowed);
    try {
      return solve_as_given(*narrowed, costs, memory_budget, execution);
    } catch (const NoRoute&) {
      // The reason must not speak of a window that the caller never gave.
      return solve_as_given(problem, costs, memory_budget, execution_step(execution, 1, 1));
    }
  }
  return solve_as_given(problem, costs, memory_budget, execution);
}

}  // namespace gridsolve::route
