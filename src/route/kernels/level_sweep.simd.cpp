// The sweep for routes that never step right. A row depends only on the row above, so a vector
// holds several ticks of one row, and values need no transposing.

#include "route/kernels/recurrence.hpp"

namespace gridsolve::route::GRIDSOLVE_TARGET {
namespace {

constexpr int block_vectors = block_ticks / lanes;
using Block = std::array<Doubles, block_vectors>;

/// The sums of one tick earlier. `before` holds the vector before `sums`, and gets their last.
HWY_INLINE Block delay(const Block& sums, Doubles& before) {
  Block delayed;
  UNROLLED for (int k = 0; k < block_vectors; ++k) {
    delayed[k] = splice<lanes - 1>(before, sums[k]);
    before = sums[k];
  }
  return delayed;
}

/// Replaces the sums of the row above, in the slots, with those of one row. A shear of 1 means that
/// routes also come from up and to the right.
template <int shear, Work work, class T>
class LevelSweep {
 public:
  HWY_INLINE LevelSweep(const Problem& problem, const Sweep<double>& sweep,
                        const StripValues& values)
      : recurrence_(problem, sweep),
        values_(values),
        slots_(sweep.slots),
        ticks_(static_cast<std::ptrdiff_t>(sweep.ticks.size())) {}

  /// `inside` are the ticks at which the row is inside the problem, counted from the sweep's first.
  HWY_INLINE void run(int row, Range inside, double* state) {
    for (int age = 0; age <= shear; ++age) {
      before_[age] = splat(state[age * strip_rows + row]);
      state[age * strip_rows + row] = slots_[ticks_ - 1 - age];
    }
    const auto* values = reinterpret_cast<const T*>(values_.first + row * values_.stride);
    const std::ptrdiff_t whole_end = std::min<std::int64_t>(inside.end, ticks_) - block_ticks;
    std::ptrdiff_t tick = 0;
    while (tick < ticks_) {
      if (tick >= inside.begin) {
        recurrence_.with_ties_fixed([&]() __attribute__((always_inline)) {
          for (; tick <= whole_end; tick += block_ticks)
            advance(load_block(values + tick), row, tick);
        });
        if (tick == ticks_) break;
      }
      advance(wall_off_outside(load_block(values + tick), tick, inside), row, tick);
      tick += block_ticks;
    }
  }

  HWY_INLINE bool finish() { return recurrence_.was_sound(slots_, ticks_); }

 private:
  HWY_INLINE Block load_block(const T* from) const {
    prefetch(reinterpret_cast<const char*>(from) + values_.prefetch);
    Block block;
    UNROLLED for (int k = 0; k < block_vectors; ++k) block[k] = load_widened(from + k * lanes);
    return block;
  }

  [[nodiscard]] HWY_INLINE Block wall_off_outside(Block block, std::ptrdiff_t tick,
                                                  Range inside) const {
    const Doubles begin = splat(static_cast<double>(inside.begin - tick));
    const Doubles end = splat(static_cast<double>(inside.end - tick));
    UNROLLED for (int k = 0; k < block_vectors; ++k) {
      const Doubles now = lane_numbers() + splat(k * lanes);
      block[k] = where_within(now, begin, end, block[k], recurrence_.wall_value());
    }
    return block;
  }

  HWY_INLINE void advance(const Block& values, int row, std::size_t tick) {
    Block same_tick;
    UNROLLED for (int k = 0; k < block_vectors; ++k) same_tick[k] = load(slots_ + tick + k * lanes);
    const Block one_before = delay(same_tick, before_[0]);
    Block sums;
    if constexpr (shear == 1) {
      const Block two_before = delay(one_before, before_[1]);
      sums = recurrence_.best_sums({two_before, one_before, same_tick}, values, tick / block_ticks,
                                   row);
    } else {
      sums = recurrence_.best_sums({one_before, same_tick}, values, tick / block_ticks, row);
    }
    UNROLLED for (int k = 0; k < block_vectors; ++k) store(sums[k], slots_ + tick + k * lanes);
  }

  std::conditional_t<
      shear == 1, Recurrence<work, block_vectors, Origin::diagonal, Origin::up, Origin::up_right>,
      Recurrence<work, block_vectors, Origin::diagonal, Origin::up>>
      recurrence_;
  /// Their last lanes are the row above, one and two ticks before the next block.
  std::array<Doubles, 2> before_;
  StripValues values_;
  double* slots_;
  std::ptrdiff_t ticks_;
};

template <int shear, Work work, class T>
HWY_NOINLINE bool run_level(const Problem& problem, const Sweep<double> sweep,
                            const StripValues& values, double* state) {
  LevelSweep<shear, work, T> level(problem, sweep, values);
  for (int row = 0; row < sweep.rows.size(); ++row) {
    level.run(row, ticks_of_row(problem, sweep.rows.begin + row).shifted(-sweep.ticks.begin),
              state);
  }
  return level.finish();
}

using Kernel = bool (*)(const Problem&, Sweep<double>, const StripValues&, double*);

template <int shear, Work work>
Kernel kernel_for(ElementType type) {
  if (type == ElementType::float32) return run_level<shear, work, float>;
  return type == ElementType::int32 ? run_level<shear, work, std::int32_t>
                                    : run_level<shear, work, double>;
}

template <int shear>
Kernel kernel_for(Work work, ElementType type) {
  if (work == Work::sums) return kernel_for<shear, Work::sums>(type);
  return work == Work::choices ? kernel_for<shear, Work::choices>(type)
                               : kernel_for<shear, Work::any>(type);
}

}  // namespace

bool sweep_level(const Problem& problem, const Sweep<double>& sweep, const StripValues& values,
                 double* state) {
  const Work work = work_for(problem, sweep);
  const Kernel kernel =
      problem.shear == 1 ? kernel_for<1>(work, values.type) : kernel_for<0>(work, values.type);
  return kernel(problem, sweep, values, state);
}

}  // namespace gridsolve::route::GRIDSOLVE_TARGET
