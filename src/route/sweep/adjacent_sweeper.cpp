#include "route/sweep/adjacent_sweeper.hpp"

#include "route/costs/value_buffer.hpp"

namespace gridsolve::route {

bool AdjacentSweeper::run(const Sweep<double>& sweep, double* state) const {
  if (const PairedSeries* series = costs_.skewed_series(sweep.rows)) {
    return GRIDSOLVE_KERNEL(sweep_series)(problem, sweep, *series, state);
  }
  const auto kernel =
      problem.skewed ? GRIDSOLVE_KERNEL(sweep_skewed) : GRIDSOLVE_KERNEL(sweep_level);
  bool sound = true;
  const auto run_buffered = [&](Range ticks) {
    ValueBuffer<double> buffer(problem, costs_);
    for (std::int64_t tick = ticks.begin; tick < ticks.end; tick += buffer.max_ticks) {
      const Range part = ticks.within({tick, tick + buffer.max_ticks});
      buffer.fill(sweep.rows, part);
      const StripValues values{reinterpret_cast<const char*>(buffer.data()),
                               buffer.stride() * std::ptrdiff_t{sizeof(double)}};
      sound &= kernel(problem, sweep.part(problem, part), values, state);
    }
  };
  const Range in_place = costs_.ticks_in_place(problem, sweep.rows, sweep.ticks);
  if (in_place.empty()) {
    run_buffered(sweep.ticks);
    return sound;
  }
  run_buffered({sweep.ticks.begin, in_place.begin});
  sound &= kernel(problem, sweep.part(problem, in_place),
                  costs_.in_place(problem, sweep.rows, in_place.begin), state);
  run_buffered({in_place.end, sweep.ticks.end});
  return sound;
}

template <class Sum>
bool sum_first_row(const Problem& problem, const Costs& costs, Sum* slots, Findings& findings) {
  ValueBuffer<Sum> buffer(problem, costs);
  const Step left = problem.skewed ? problem.steps[problem.rank_of(Origin::left)] : Step{};
  const auto weight = static_cast<Sum>(left.weight);
  const auto penalty = static_cast<Sum>(left.penalty * problem.sign);
  const Range columns = problem.columns_of(0);
  bool sound = true;
  Sum sum = wall<Sum>();
  for (std::int64_t column = columns.begin; column < columns.end; ++column) {
    const std::int64_t place = (column - columns.begin) % buffer.max_ticks;
    if (place == 0) buffer.read_row(0, columns.within({column, column + buffer.max_ticks}));
    const Sum cost = buffer.data()[place] * problem.sign;
    const bool starts = problem.is_start({0, column});
    const bool reached = starts || (problem.skewed && !is_wall(sum));
    if (reached && (costs.from_series() || !is_wall(cost))) {
      const Sum charge = problem.priced && !is_wall(cost) ? weight * cost + penalty : cost;
      sum = starts || problem.accumulated ? cost : sum + charge;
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
