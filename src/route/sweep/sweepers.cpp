#include "route/sweep/sweepers.hpp"

#include "route/sweep/cell_by_cell.hpp"

namespace gridsolve::route {
namespace {

template <class Sum>
Sweep<Sum> part_of(const Problem& problem, const Sweep<Sum>& sweep, Range steps) {
  const std::int64_t skipped = steps.begin - sweep.steps.begin;
  std::uint8_t* const choices =
      sweep.choices == nullptr ? nullptr : sweep.choices + choice_bytes(problem, skipped);
  return {sweep.rows, steps, sweep.slots + skipped, choices};
}

/// Calls `run(part, stage)` for parts of `steps` whose values have been put on a `Stage`.
template <class Sum, class Run>
void run_staged(const Problem& problem, const Costs& costs, const Sweep<Sum>& sweep, Range steps,
                const Run& run) {
  Stage<Sum> stage(problem, costs);
  for (std::int64_t step = steps.begin; step < steps.end; step += stage.max_steps) {
    const Range part = steps.within({step, step + stage.max_steps});
    stage.fill(sweep.rows, part);
    run(part_of(problem, sweep, part), stage);
  }
}

}  // namespace

StripSums VectorSweeper::walls() {
  StripSums sums;
  for (auto& part : sums) part.fill(wall<double>());
  return sums;
}

bool VectorSweeper::run(const Sweep<Sum>& sweep, State& state) const {
  if (const PairedSeries* series = costs.skewed_series(sweep.rows)) {
    return GRIDSOLVE_KERNEL(sweep_series)(problem, sweep, *series, state);
  }
  const auto kernel =
      problem.steps_right() ? GRIDSOLVE_KERNEL(sweep_skewed) : GRIDSOLVE_KERNEL(sweep_level);
  bool sound = true;
  const auto run_on_stage = [&](const Sweep<Sum>& part, const Stage<Sum>& stage) {
    const StripValues staged{reinterpret_cast<const char*>(stage.data()),
                             stage.stride() * std::ptrdiff_t{sizeof(Sum)}};
    sound &= kernel(problem, part, staged, state);
  };
  const Range in_place = costs.steps_in_place(problem, sweep.rows, sweep.steps);
  if (in_place.empty()) {
    run_staged(problem, costs, sweep, sweep.steps, run_on_stage);
    return sound;
  }
  run_staged(problem, costs, sweep, {sweep.steps.begin, in_place.begin}, run_on_stage);
  sound &= kernel(problem, part_of(problem, sweep, in_place),
                  costs.in_place(problem, sweep.rows, in_place.begin), state);
  run_staged(problem, costs, sweep, {in_place.end, sweep.steps.end}, run_on_stage);
  return sound;
}

template <class Number>
typename ScalarSweeper<Number>::State ScalarSweeper<Number>::walls() {
  State state;
  for (auto& sums : state) sums.fill(wall<Sum>());
  return state;
}

template <class Number>
bool ScalarSweeper<Number>::run(const Sweep<Sum>& sweep, State& state) const {
  run_staged(problem, costs, sweep, sweep.steps,
             [&](const Sweep<Sum>& part, const Stage<Sum>& stage) {
               if (problem.origin_count == 2)
                 return CellByCell<Sum, 2>(*this, part).run(stage, state);
               CellByCell<Sum, 3>(*this, part).run(stage, state);
             });
  return true;
}

template struct ScalarSweeper<double>;
template struct ScalarSweeper<Wide>;

template <class Sum>
bool sum_first_row(const Problem& problem, const Costs& costs, Sum* slots, Findings& findings) {
  constexpr int part_size = Stage<Sum>::max_steps;
  Stage<Sum> stage(problem, costs);
  const Range columns = problem.columns_of(0);
  bool sound = true;
  Sum sum = wall<Sum>();
  for (std::int64_t column = 0; column < columns.end; ++column) {
    if (column % part_size == 0) {
      stage.read_row(0, columns.within({column, column + part_size}));
    }
    const Sum cost = stage.data()[column % part_size] * problem.sign;
    const bool starts = column == 0 || problem.open_begin;
    const bool reached = starts || (problem.steps_right() && !is_wall(sum));
    if (reached && (costs.from_series() || !is_wall(cost))) {
      sum = starts || problem.accumulated ? cost : sum + cost;
      findings.note({0, column}, sum, problem.sign);
    } else {
      sum = wall<Sum>();
    }
    sound &= cost > -wall<Sum>() && sum > -wall<Sum>();
    slots[slot_of(problem, {0, column})] = sum;
  }
  return sound;
}

template bool sum_first_row(const Problem&, const Costs&, double*, Findings&);
template bool sum_first_row(const Problem&, const Costs&, Wide*, Findings&);

}  // namespace gridsolve::route
