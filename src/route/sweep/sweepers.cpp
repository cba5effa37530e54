#include "route/sweep/sweepers.hpp"

#include "route/sweep/cell_by_cell.hpp"

namespace gridsolve::route {
namespace {

template <class Sum>
Sweep<Sum> part_of(const Problem& problem, const Sweep<Sum>& sweep, Range ticks) {
  const std::int64_t skipped = ticks.begin - sweep.ticks.begin;
  std::uint8_t* const choices =
      sweep.choices == nullptr ? nullptr : sweep.choices + choice_bytes(problem, skipped);
  return {sweep.rows, ticks, sweep.slots + skipped, choices};
}

/// Calls `run(part, buffer)` for parts of `ticks` whose values have been put in a `ValueBuffer`.
template <class Sum, class Run>
void run_buffered(const Problem& problem, const Costs& costs, const Sweep<Sum>& sweep, Range ticks,
                  const Run& run) {
  ValueBuffer<Sum> buffer(problem, costs);
  for (std::int64_t tick = ticks.begin; tick < ticks.end; tick += buffer.max_ticks) {
    const Range part = ticks.within({tick, tick + buffer.max_ticks});
    buffer.fill(sweep.rows, part);
    run(part_of(problem, sweep, part), buffer);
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
      problem.skewed ? GRIDSOLVE_KERNEL(sweep_skewed) : GRIDSOLVE_KERNEL(sweep_level);
  bool sound = true;
  const auto run_on_buffer = [&](const Sweep<Sum>& part, const ValueBuffer<Sum>& buffer) {
    const StripValues buffered{reinterpret_cast<const char*>(buffer.data()),
                               buffer.stride() * std::ptrdiff_t{sizeof(Sum)}};
    sound &= kernel(problem, part, buffered, state);
  };
  const Range in_place = costs.ticks_in_place(problem, sweep.rows, sweep.ticks);
  if (in_place.empty()) {
    run_buffered(problem, costs, sweep, sweep.ticks, run_on_buffer);
    return sound;
  }
  run_buffered(problem, costs, sweep, {sweep.ticks.begin, in_place.begin}, run_on_buffer);
  sound &= kernel(problem, part_of(problem, sweep, in_place),
                  costs.in_place(problem, sweep.rows, in_place.begin), state);
  run_buffered(problem, costs, sweep, {in_place.end, sweep.ticks.end}, run_on_buffer);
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
  run_buffered(problem, costs, sweep, sweep.ticks,
               [&](const Sweep<Sum>& part, const ValueBuffer<Sum>& buffer) {
                 if (problem.step_count() == 2)
                   return CellByCell<Sum, 2>(*this, part).run(buffer, state);
                 CellByCell<Sum, 3>(*this, part).run(buffer, state);
               });
  return true;
}

template struct ScalarSweeper<double>;
template struct ScalarSweeper<Wide>;

template <class Sum>
bool sum_first_row(const Problem& problem, const Costs& costs, Sum* slots, Findings& findings) {
  constexpr int part_size = ValueBuffer<Sum>::max_ticks;
  ValueBuffer<Sum> buffer(problem, costs);
  const Range columns = problem.columns_of(0);
  bool sound = true;
  Sum sum = wall<Sum>();
  for (std::int64_t column = 0; column < columns.end; ++column) {
    if (column % part_size == 0) {
      buffer.read_row(0, columns.within({column, column + part_size}));
    }
    const Sum cost = buffer.data()[column % part_size] * problem.sign;
    const bool starts = column == 0 || problem.open_begin;
    const bool reached = starts || (problem.skewed && !is_wall(sum));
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
