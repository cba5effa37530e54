#include "route/sweepers.hpp"

namespace gridsolve::route {
namespace {

template <class Sum>
Sweep<Sum> part_of(const Problem& problem, const Sweep<Sum>& sweep, Range steps) {
  const std::int64_t skipped = steps.begin - sweep.steps.begin;
  RowBits* const choices =
      sweep.choices == nullptr ? nullptr : sweep.choices + skipped * (problem.origin_count - 1);
  return {sweep.rows, steps, sweep.slots + skipped, choices};
}

/// Calls `run(part, values)` for parts of `steps` whose values have been put on a `Stage`.
template <class Sum, class Run>
void run_staged(const Problem& problem, const Costs& costs, const Sweep<Sum>& sweep, Range steps,
                const Run& run) {
  Stage<Sum> stage;
  for (std::int64_t step = steps.begin; step < steps.end; step += stage.max_steps) {
    const Range part = steps.within({step, step + stage.max_steps});
    stage.fill(problem, costs, sweep.rows, part);
    run(part_of(problem, sweep, part), stage.data());
  }
}

/// One step of a `ScalarSweeper`.
template <class Sum, int origin_count>
class ScalarStep {
 public:
  using State = typename ScalarSweeper<Sum>::State;

  explicit ScalarStep(const ScalarSweeper<Sum>& sweeper)
      : problem_(sweeper.problem),
        weight_(static_cast<Sum>(problem_.diagonal_weight)),
        bits_(GRIDSOLVE_KERNEL(strip_bits)()),
        findings_(sweeper.findings),
        has_walls_(sweeper.costs.has_walls()) {}

  /// `values` has the step's value for each row, a stage's stride apart.
  void run(const Sweep<Sum>& sweep, std::int64_t step, const Sum* values, State& state) const {
    const auto sums_at = [&](std::int64_t when) { return state[when & 3].data() + 1; };
    const std::int64_t index = step - sweep.steps.begin;
    sums_at(step - 1)[-1] = sweep.slots[index];
    sweep.slots[index] = sums_at(step - 1)[sweep.rows.size() - 1];

    std::array<const Sum*, origin_count> origins;
    for (int rank = 0; rank < origin_count; ++rank) {
      const Cell offset = offset_of(problem_.origins[rank]);
      origins[rank] = sums_at(step - step_of(problem_, offset)) - offset.row;
    }
    std::array<unsigned, origin_count> chosen{};
    for (int i = 0; i < sweep.rows.size(); ++i) {
      const std::int64_t row = sweep.rows.begin + i;
      const Cell cell{row, step - step_of(problem_, {row, 0})};
      Choice choice;
      if (problem_.columns_of(row).contains(cell.column)) {
        choice = choose(origins, i, cell, values[i * Stage<Sum>::stride]);
      }
      sums_at(step)[i] = choice.sum;
      for (int rank = 0; rank < origin_count; ++rank) {
        chosen[rank] |= unsigned{rank == choice.rank} << bits_[i];
      }
    }
    if (sweep.choices == nullptr) return;
    std::copy_n(chosen.begin(), origin_count - 1, sweep.choices + index * (origin_count - 1));
  }

 private:
  struct Choice {
    Sum sum = wall<Sum>();
    int rank = 0;
  };

  [[nodiscard]] Choice choose(const std::array<const Sum*, origin_count>& origins, int i, Cell cell,
                              Sum value) const {
    const Sum cost = problem_.sign < 0 ? -value : value;
    if (std::is_floating_point_v<Sum> && has_walls_ && is_wall(cost)) return {};
    Choice best;
    bool reached = false;
    for (int rank = 0; rank < origin_count; ++rank) {
      Sum sum = origins[rank][i];
      reached |= !is_wall(sum);
      if (!problem_.accumulated) sum += is_diagonal(problem_.origins[rank]) ? weight_ * cost : cost;
      const bool better = sum < best.sum;
      best.sum = better ? sum : best.sum;
      best.rank = better ? rank : best.rank;
    }
    if (!reached) return {};
    if (problem_.accumulated) best.sum = cost;
    if (findings_ != nullptr) findings_->note(cell, best.sum, problem_.sign);
    return best;
  }

  const Problem problem_;
  Sum weight_;
  BitOfRow bits_;
  Findings* findings_;
  bool has_walls_;
};

template <class Sum, int origin_count>
void run_scalar(const ScalarSweeper<Sum>& sweeper, const Sweep<Sum>& sweep,
                typename ScalarSweeper<Sum>::State& state) {
  const ScalarStep<Sum, origin_count> one_step(sweeper);
  run_staged(sweeper.problem, sweeper.costs, sweep, sweep.steps,
             [&](const Sweep<Sum>& part, const Sum* values) {
               for (std::int64_t step = part.steps.begin; step < part.steps.end; ++step) {
                 one_step.run(part, step, values++, state);
               }
             });
}

}  // namespace

StripSums VectorSweeper::walls() {
  StripSums sums;
  sums.latest.fill(wall<double>());
  sums.above.fill(sums.latest);
  return sums;
}

bool VectorSweeper::run(const Sweep<Sum>& sweep, State& state) const {
  const auto kernel = GRIDSOLVE_KERNEL(sweep_strip);
  bool sound = true;
  const auto run_on_stage = [&](const Sweep<Sum>& part, const double* values) {
    const SkewedValues staged{reinterpret_cast<const char*>(values),
                              Stage<Sum>::stride * sizeof(double)};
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
  if (problem.origin_count == 2) {
    run_scalar<Sum, 2>(*this, sweep, state);
  } else {
    run_scalar<Sum, 3>(*this, sweep, state);
  }
  return true;
}

template struct ScalarSweeper<double>;
template struct ScalarSweeper<Wide>;

template <class Sum>
bool sum_first_row(const Problem& problem, const Costs& costs, Sum* slots, Findings& findings) {
  constexpr int part_size = 256;
  std::array<Sum, part_size + series_padding> values;
  const Range columns = problem.columns_of(0);
  bool sound = true;
  Sum sum = wall<Sum>();
  for (std::int64_t column = 0; column < columns.end; ++column) {
    if (column % part_size == 0)
      costs.read(0, columns.within({column, column + part_size}), values.data());
    const Sum cost = values[column % part_size] * problem.sign;
    const bool starts = column == 0 || problem.open_begin;
    const bool reached = starts || (problem.steps_right() && !is_wall(sum));
    if (reached && !(costs.has_walls() && is_wall(cost))) {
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
