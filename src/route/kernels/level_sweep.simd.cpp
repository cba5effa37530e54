// The sweep for modes that never step right. A row depends only on the row above, so a vector holds
// several steps of one row, and values need no transposing.

#include "route/kernels/recurrence.hpp"

namespace gridsolve::route::GRIDSOLVE_TARGET {
namespace {

constexpr int block_vectors = block_steps / lanes;
using Block = std::array<Doubles, block_vectors>;

/// Each sum moves one step on. `before` is the vector that precedes `sums`, and becomes its last.
HWY_INLINE Block delay(const Block& sums, Doubles& before) {
  Block delayed;
  UNROLLED for (int k = 0; k < block_vectors; ++k) {
    delayed[k] = window<lanes - 1>(before, sums[k]);
    before = sums[k];
  }
  return delayed;
}

/// Turns the slots from the sums of the row above into those of one row, block by block.
template <RouteMode mode, Work work, class T>
class RowSweep {
 public:
  HWY_INLINE RowSweep(const Problem& problem, const Sweep<double>& sweep, const StripValues& values)
      : recurrence_(problem, sweep),
        values_(values),
        slots_(sweep.slots),
        steps_(static_cast<std::ptrdiff_t>(sweep.steps.size())) {}

  /// `inside` are the steps at which the row is inside the problem, counted from the sweep's first.
  HWY_INLINE void run(int row, Range inside, StripSums& sums) {
    for (int age = 0; age <= shear_of(mode); ++age) {
      before_[age] = splat(sums[age][row]);
      sums[age][row] = slots_[steps_ - 1 - age];
    }
    const auto* values = reinterpret_cast<const T*>(values_.first + row * values_.stride);
    const std::ptrdiff_t whole_end = std::min<std::int64_t>(inside.end, steps_) - block_steps;
    std::ptrdiff_t step = 0;
    while (step < steps_) {
      if (step >= inside.begin) {
        for (; step <= whole_end; step += block_steps)
          advance(load_block(values + step), row, step);
        if (step == steps_) break;
      }
      advance(wall_off_outside(load_block(values + step), step, inside), row, step);
      step += block_steps;
    }
  }

  HWY_INLINE bool finish() { return recurrence_.was_sound(slots_, steps_); }

 private:
  HWY_INLINE Block load_block(const T* from) const {
    prefetch(reinterpret_cast<const char*>(from) + values_.prefetch);
    Block block;
    UNROLLED for (int k = 0; k < block_vectors; ++k) block[k] = load_widened(from + k * lanes);
    return block;
  }

  [[nodiscard]] HWY_INLINE Block wall_off_outside(Block block, std::ptrdiff_t step,
                                                  Range inside) const {
    const Doubles begin = splat(static_cast<double>(inside.begin - step));
    const Doubles end = splat(static_cast<double>(inside.end - step));
    UNROLLED for (int k = 0; k < block_vectors; ++k) {
      const Doubles now = lane_numbers() + splat(k * lanes);
      block[k] = where_within(now, begin, end, block[k], recurrence_.wall_value());
    }
    return block;
  }

  HWY_INLINE void advance(const Block& values, int row, std::size_t step) {
    Block same_step;
    UNROLLED for (int k = 0; k < block_vectors; ++k) same_step[k] = load(slots_ + step + k * lanes);
    const Block one_before = delay(same_step, before_[0]);
    Block sums;
    if constexpr (mode == RouteMode::seam) {
      const Block two_before = delay(one_before, before_[1]);
      sums = recurrence_.best_sums({two_before, one_before, same_step}, values, step / block_steps,
                                   row);
    } else {
      sums = recurrence_.best_sums({one_before, same_step}, values, step / block_steps, row);
    }
    UNROLLED for (int k = 0; k < block_vectors; ++k) store(sums[k], slots_ + step + k * lanes);
  }

  Recurrence<mode, work, block_vectors> recurrence_;
  /// Their last lanes are the row above, one and two steps before the next block.
  std::array<Doubles, 2> before_;
  StripValues values_;
  double* slots_;
  std::ptrdiff_t steps_;
};

template <RouteMode mode, Work work, class T>
HWY_NOINLINE bool run_level(const Problem problem, const Sweep<double> sweep,
                            const StripValues& values, StripSums& sums) {
  RowSweep<mode, work, T> row_sweep(problem, sweep, values);
  for (int row = 0; row < sweep.rows.size(); ++row) {
    row_sweep.run(row, steps_of_row(problem, sweep.rows.begin + row).shifted(-sweep.steps.begin),
                  sums);
  }
  return row_sweep.finish();
}

using Kernel = bool (*)(Problem, Sweep<double>, const StripValues&, StripSums&);

template <RouteMode mode, Work work>
Kernel kernel_for(ElementType type) {
  if (type == ElementType::float32) return run_level<mode, work, float>;
  return type == ElementType::int32 ? run_level<mode, work, std::int32_t>
                                    : run_level<mode, work, double>;
}

template <RouteMode mode>
Kernel kernel_for(Work work, ElementType type) {
  if (work == Work::sums) return kernel_for<mode, Work::sums>(type);
  return work == Work::choices ? kernel_for<mode, Work::choices>(type)
                               : kernel_for<mode, Work::any>(type);
}

}  // namespace

bool sweep_level(const Problem& problem, const Sweep<double>& sweep, const StripValues& values,
                 StripSums& sums) {
  const Work work = work_for(problem, sweep);
  const Kernel kernel = problem.mode == RouteMode::seam
                            ? kernel_for<RouteMode::seam>(work, values.type)
                            : kernel_for<RouteMode::monotonic>(work, values.type);
  return kernel(problem, sweep, values, sums);
}

}  // namespace gridsolve::route::GRIDSOLVE_TARGET
