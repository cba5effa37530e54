#include "route/solve.hpp"

#include <fmt/format.h>

#include <cmath>
#include <optional>
#include <utility>

#include "route/sweep/pass.hpp"
#include "route/sweep/sweepers.hpp"
#include "route/trace/ends.hpp"

namespace gridsolve::route {
namespace {

class Solver {
 public:
  Solver(const Problem& problem, const Costs& costs, std::size_t budget, const Execution& execution)
      : problem_(problem),
        costs_(costs),
        budget_(static_cast<std::int64_t>(std::min<std::uint64_t>(budget, INT64_MAX))),
        progress_(execution) {}

  /// Nothing if the values are integers that are too large for doubles.
  std::optional<Route> in_doubles() {
    Tile<VectorSweeper> tile = blank_tile<VectorSweeper>();
    Findings findings;
    const bool first_row_sound = sum_first_row(problem_, costs_, tile.slots.data(), findings);
    if (!first_row_sound && costs_.exact()) return std::nullopt;

    const VectorSweeper sweeper{problem_, costs_};
    progress_.start_phase(0, first_pass_share);
    Pass pass(sweeper, std::move(tile), budget_, progress_);
    if (!pass.sound() && costs_.exact()) return std::nullopt;
    const End<double> end = choose_end(problem_, pass.slots());
    if (!first_row_sound || !pass.sound() || is_wall(end.sum)) explain_trouble(is_wall(end.sum));

    Route route = trace_route(problem_, pass, end, costs_.exact());
    if (!costs_.exact() && !problem_.accumulated && end.sum == 0) route.total = zero_total(route);
    return route;
  }

  Route in_wide_integers() {
    using Sweeper = ScalarSweeper<Wide>;
    Tile<Sweeper> tile = blank_tile<Sweeper>();
    Findings findings;
    sum_first_row(problem_, costs_, tile.slots.data(), findings);
    const Sweeper sweeper{problem_, costs_};
    progress_.start_phase(0, first_pass_share);
    Pass pass(sweeper, std::move(tile), budget_, progress_);
    const End<Wide> end = choose_end(problem_, pass.slots());
    if (!fits(end.sum, problem_.sign)) require_fit(problem_, end.sum, diagnose<Wide>());
    return trace_route(problem_, pass, end, true);
  }

 private:
  template <class Sweeper>
  [[nodiscard]] Tile<Sweeper> blank_tile() const {
    using Sum = typename Sweeper::Sum;
    const Region region = whole_region(problem_);
    return {region, AlignedValues<Sum>(region.ticks.size(), wall<Sum>()), {}};
  }

  /// Sweeps again on one thread and a cell at a time, to learn where things go wrong.
  template <class Sum>
  Findings diagnose() {
    Findings findings;
    Tile<ScalarSweeper<Sum>> tile = blank_tile<ScalarSweeper<Sum>>();
    sum_first_row(problem_, costs_, tile.slots.data(), findings);
    const ScalarSweeper<Sum> sweeper{problem_, costs_, &findings};
    for (std::int64_t strip = 0; strip < tile.region.strips.end; ++strip) {
      const Range rows = rows_of_strip(problem_, strip);
      if (findings.rows_reached < rows.begin) break;
      const Range ticks = ticks_of_strip(problem_, strip);
      auto state = tile.state_of(strip);
      sweeper.run({rows, ticks, tile.slots.data() + ticks.begin}, state);
      progress_.advance(ticks.size() * strip_rows, 1);
    }
    return findings;
  }

  /// Throws the reason for an unsound sweep or an unreached end. Returns if nothing is wrong: the
  /// sweep's running check can overflow where no sum does.
  void explain_trouble(bool end_is_wall) {
    costs_.check_values(problem_);
    const Findings findings = diagnose<double>();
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
      const double value = *buffer.read_row(cell.row, {cell.column, cell.column + 1});
      double term = value;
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

}  // namespace

Route solve(const Problem& problem, const Costs& costs, std::size_t memory_budget,
            const Execution& execution) {
  if (const auto failure = impassable_shape(problem)) {
    costs.check_values(problem);
    throw NoRoute(*failure);
  }
  Solver solver(problem, costs, memory_budget, execution);
  std::optional<Route> route = solver.in_doubles();
  return route ? std::move(*route) : solver.in_wide_integers();
}

}  // namespace gridsolve::route
