#include "route/sweepers.hpp"

namespace gridsolve::route {
namespace {

template <class Sum>
Sweep<Sum> part_of(const Problem& problem, const Sweep<Sum>& sweep, Range steps) {
  const std::int64_t skipped = steps.begin - sweep.steps.begin;
  std::uint8_t* const choices =
      sweep.choices == nullptr ? nullptr : sweep.choices + choice_bytes(problem, skipped);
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

/// A `ScalarSweeper` at work on one stage's worth of steps, row by row.
template <class Sum, int origin_count>
class ScalarPart {
 public:
  using State = typename ScalarSweeper<Sum>::State;

  ScalarPart(const ScalarSweeper<Sum>& sweeper, const Sweep<Sum>& sweep)
      : sweeper_(sweeper),
        problem_(sweeper.problem),
        sweep_(sweep),
        layout_(bit_layout_of(problem_)) {}

  void run(const Sum* values, State& state) {
    const std::int64_t rows = sweep_.rows.size();
    const std::int64_t steps = sweep_.steps.size();
    const std::int64_t first_slot = history - slot_of(problem_, {0, 0});
    for (int i = 0; i <= rows; ++i) {
      std::copy_n(state[i].begin(), history, sums_[i].begin());
      std::fill_n(&sums_[i][history], steps, wall<Sum>());
    }
    std::copy_n(sweep_.slots, steps, &sums_[0][first_slot]);
    for (int i = 0; i < rows; ++i) sum_row(i, values + i * Stage<Sum>::stride);
    std::copy_n(&sums_[rows][first_slot], steps, sweep_.slots);
    for (int i = 0; i <= rows; ++i) std::copy_n(&sums_[i][steps], history, state[i].begin());
  }

 private:
  static constexpr int history = ScalarSweeper<Sum>::history;
  /// For each origin in the order of ties, the sums that it offers at each step.
  using Origins = std::array<const Sum*, origin_count>;

  void sum_row(int i, const Sum* values) {
    const std::int64_t row = sweep_.rows.begin + i;
    const Range inside =
        steps_of_row(problem_, row).within(sweep_.steps).shifted(-sweep_.steps.begin);
    Origins from;
    for (int rank = 0; rank < origin_count; ++rank) {
      const Cell offset = offset_of(problem_.origins[rank]);
      from[rank] = &sums_[i + 1 - offset.row][history - step_of(problem_, offset)];
    }
    Sum* const sums = &sums_[i + 1][history];
    for (std::int64_t step = inside.begin; step < inside.end; ++step) {
      const Sum cost = problem_.sign < 0 ? -values[step] : values[step];
      if (std::is_floating_point_v<Sum> && sweeper_.costs.has_walls() && is_wall(cost)) continue;
      int rank = 0;
      if (!choose(from, step, cost, sums[step], rank)) continue;
      if (sweep_.choices != nullptr) record(i, step, rank);
      if (sweeper_.findings == nullptr) continue;
      const std::int64_t column = sweep_.steps.begin + step - step_of(problem_, {row, 0});
      sweeper_.findings->note({row, column}, sums[step], problem_.sign);
    }
  }

  /// Returns false, and leaves `sum` alone, if no route reaches the cell.
  bool choose(const Origins& from, std::int64_t step, Sum cost, Sum& sum, int& best_rank) const {
    const bool plain = !problem_.accumulated && problem_.diagonal_weight == 1;
    bool reached = false;
    Sum best = 0;
    for (int rank = 0; rank < origin_count; ++rank) {
      reached |= !is_wall(from[rank][step]);
      const Sum candidate = from[rank][step] + (plain ? cost : term(rank, cost));
      const bool better = rank == 0 || candidate < best;
      best = select(better, candidate, best);
      best_rank = std::max(best_rank, better * rank);
    }
    if (reached) sum = problem_.accumulated ? cost : best;
    return reached;
  }

  [[nodiscard]] Sum term(int rank, Sum cost) const {
    if (problem_.accumulated) return 0;
    return is_diagonal(problem_.origins[rank]) ? weight_ * cost : cost;
  }

  void record(int i, std::size_t step, int rank) const {
    const unsigned bit = layout_.bit(i, step);
    std::uint8_t* const bytes =
        sweep_.choices + step / block_steps * (origin_count - 1) * plane_bytes + bit / 8;
    for (int plane = 0; plane < origin_count - 1; ++plane) {
      bytes[plane * plane_bytes] |= static_cast<unsigned>(rank == plane) << bit % 8;
    }
  }

  const ScalarSweeper<Sum> sweeper_;
  const Problem problem_;
  const Sweep<Sum> sweep_;
  const BitLayout layout_;
  const Sum weight_ = static_cast<Sum>(problem_.diagonal_weight);
  /// The row above, then the strip's rows; each starts with the steps before this part.
  std::array<std::array<Sum, history + Stage<Sum>::max_steps>, 1 + strip_rows> sums_;
};

}  // namespace

StripSums VectorSweeper::walls() {
  StripSums sums;
  for (auto& part : sums) part.fill(wall<double>());
  return sums;
}

bool VectorSweeper::run(const Sweep<Sum>& sweep, State& state) const {
  const auto kernel =
      problem.steps_right() ? GRIDSOLVE_KERNEL(sweep_skewed) : GRIDSOLVE_KERNEL(sweep_level);
  bool sound = true;
  const auto run_on_stage = [&](const Sweep<Sum>& part, const double* values) {
    const StripValues staged{reinterpret_cast<const char*>(values),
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
  run_staged(problem, costs, sweep, sweep.steps, [&](const Sweep<Sum>& part, const Sum* values) {
    if (problem.origin_count == 2) return ScalarPart<Sum, 2>(*this, part).run(values, state);
    ScalarPart<Sum, 3>(*this, part).run(values, state);
  });
  return true;
}

template struct ScalarSweeper<double>;
template struct ScalarSweeper<Wide>;

template <class Sum>
bool sum_first_row(const Problem& problem, const Costs& costs, Sum* slots, Findings& findings) {
  constexpr int part_size = 256;
  std::array<Sum, part_size + padding> values;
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
