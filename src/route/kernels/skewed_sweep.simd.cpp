// The sweep for modes that step right. A cell needs its left neighbour, so a vector holds one step
// of several rows: a piece of an anti-diagonal.

#include "route/kernels/metric_lanes.hpp"
#include "route/kernels/recurrence.hpp"

// With two lanes, four steps far outgrow the registers, and unrolling just takes long to compile.
#if HWY_MAX_BYTES >= 32
#define UNROLLED_IF_WIDE UNROLLED
#else
#define UNROLLED_IF_WIDE _Pragma("GCC unroll 1")
#endif

namespace gridsolve::route::GRIDSOLVE_TARGET {
namespace {

constexpr int vectors = strip_rows / lanes;

/// A value for each row of the strip. Row r is in vector r % vectors: with neighbouring rows in
/// different vectors, a step needs only one shift across lanes. Lanes run from the bottom up, since
/// the first is the cheapest to hand on.
using Rows = std::array<Doubles, vectors>;
using Steps = std::array<Rows, transposed_steps>;

constexpr BitLayout bit_layout = [] {
  BitLayout layout{{}, strip_rows};
  for (int row = 0; row < strip_rows; ++row) {
    layout.of_row[row] =
        static_cast<std::uint8_t>(row % vectors * lanes + lanes - 1 - row / vectors);
  }
  return layout;
}();

HWY_INLINE Rows load_rows(const double* from) {
  Rows rows;
  UNROLLED for (int k = 0; k < vectors; ++k) rows[k] = load(from + k * lanes);
  return rows;
}

HWY_INLINE void store_rows(const Rows& rows, double* to) {
  UNROLLED for (int k = 0; k < vectors; ++k) store(rows[k], to + k * lanes);
}

/// Hides a value's history. Otherwise the compiler keeps an address for each row and type, runs out
/// of registers, and parks them in the vector unit.
template <class T>
HWY_INLINE T opaque(T value) {
  asm volatile("" : "+r"(value));
  return value;
}

template <class T>
HWY_INLINE void load_steps_as(const StripValues& values, std::ptrdiff_t step, Steps& steps) {
  const char* from = opaque(values.first + step * static_cast<std::ptrdiff_t>(sizeof(T)));
  const std::ptrdiff_t stride = opaque(values.stride);
  if (values.prefetch != 0) {
    // A cache line lasts for several turns, so each turn fetches for only some of the rows.
    constexpr int rows = sizeof(T) * strip_rows * transposed_steps / cache_line;
    const std::ptrdiff_t first_row = step * (rows / transposed_steps) & (strip_rows - 1);
    const char* ahead = from + values.prefetch + first_row * stride;
    UNROLLED for (int row = 0; row < rows; ++row) prefetch(ahead + row * stride);
  }
  UNROLLED_IF_WIDE for (int k = 0; k < vectors; ++k) {
    const auto loaded =
        load_transposed<T>(from + (strip_rows - vectors + k) * stride, -vectors * stride);
    UNROLLED for (int i = 0; i < transposed_steps; ++i) steps[i][k] = loaded[i];
  }
}

HWY_INLINE void load_steps(const StripValues& values, std::ptrdiff_t step, Steps& steps) {
  if (values.type == ElementType::float32) return load_steps_as<float>(values, step, steps);
  if (values.type == ElementType::int32) return load_steps_as<std::int32_t>(values, step, steps);
  load_steps_as<double>(values, step, steps);
}

/// The part of two series that a sweep meets.
struct StripSeries {
  Metric metric;
  std::ptrdiff_t features;
  SkewedSeries samples;
  /// The place in `samples.across` of the column that the last row has at the first step.
  std::size_t first_place;
};

/// The costs of two neighbouring vectors of rows. The lower meets the same samples a step later.
template <Metric metric>
HWY_INLINE void compute_steps(const StripSeries& series, std::size_t step, int upper,
                              Steps& steps) {
  std::array<std::ptrdiff_t, transposed_steps + 1> offsets;
  UNROLLED for (int i = 0; i <= transposed_steps; ++i) {
    const std::size_t place = series.first_place + step + (vectors - 2 - upper + i);
    offsets[i] = place % vectors * series.samples.pile_stride + place / vectors;
  }
  const double* down = series.samples.down + upper * lanes;
  const double* across = series.samples.across;
  std::array<std::array<Doubles, 2>, transposed_steps> sums;
  const auto add_feature = [&](bool first) {
    const std::array<Doubles, 2> rows{load(down), load(down + lanes)};
    std::array<Doubles, 2> columns{held(load(across + offsets[0]))};
    UNROLLED for (int i = 0; i < transposed_steps; ++i) {
      columns = {held(load(across + offsets[i + 1])), columns[0]};
      UNROLLED for (int k = 0; k < 2; ++k) {
        const Doubles cost = feature_cost<metric>(rows[k], columns[k], k);
        sums[i][k] = first ? cost : sums[i][k] + cost;
      }
    }
    down += strip_rows;
    across += vectors * series.samples.pile_stride;
  };
  add_feature(true);
  for (std::ptrdiff_t feature = 1; feature < series.features; ++feature) add_feature(false);
  UNROLLED for (int i = 0; i < transposed_steps; ++i) {
    UNROLLED for (int k = 0; k < 2; ++k) {
      steps[i][upper + k] = sums[i][k];
    }
  }
}

HWY_INLINE void load_steps(const StripSeries& series, std::size_t step, Steps& steps) {
  UNROLLED_IF_WIDE for (int k = 0; k < vectors; k += 2) {
    if (series.metric == Metric::cityblock) {
      compute_steps<Metric::cityblock>(series, step, k, steps);
    } else {
      compute_steps<Metric::sqeuclidean>(series, step, k, steps);
    }
  }
}

/// The steps at which each row is inside the matrix and the band, counted from the sweep's first.
class Edges {
 public:
  HWY_INLINE Edges(const Problem& problem, const Sweep<double>& sweep) {
    if (sweep.rows.size() == strip_rows) {
      all_inside_ = Range{steps_of_row(problem, sweep.rows.end - 1).begin,
                          steps_of_row(problem, sweep.rows.begin).end}
                        .shifted(-sweep.steps.begin);
    }
    const auto all = [](std::int64_t value) { return splat(static_cast<double>(value)); };
    UNROLLED for (int k = 0; k < vectors; ++k) {
      const Doubles row =
          all(sweep.rows.begin + strip_rows - vectors + k) - lane_numbers() * all(vectors);
      const Doubles column_zero = row - all(sweep.steps.begin);
      const Doubles end = lesser(row + all(problem.band.end), all(problem.columns));
      begin_[k] = column_zero + greater(row + all(problem.band.begin), all(0));
      end_[k] = where_less(row, all(sweep.rows.end), column_zero + end, all(0));
    }
  }

  HWY_INLINE void wall_off_outside(Steps& steps, std::ptrdiff_t step, Doubles wall_value) const {
    if (HWY_LIKELY(step >= all_inside_.begin && step + transposed_steps <= all_inside_.end)) return;
    Doubles now = splat(static_cast<double>(step));
    UNROLLED_IF_WIDE for (int i = 0; i < transposed_steps; ++i) {
      UNROLLED for (int k = 0; k < vectors; ++k) {
        steps[i][k] = where_within(now, begin_[k], end_[k], steps[i][k], wall_value);
      }
      now = now + splat(1);
    }
  }

 private:
  Range all_inside_;
  Rows begin_;
  Rows end_;
};

/// The sums of a strip's latest step, and of the rows above one step before that.
template <RouteMode mode, Work work>
class Front {
 public:
  HWY_INLINE Front(const Problem& problem, const Sweep<double>& sweep, const StripSums& sums)
      : recurrence_(problem, sweep),
        left_(load_rows(sums[0].data())),
        diagonal_(load_rows(sums[1].data())),
        slots_(sweep.slots),
        last_row_(static_cast<int>(sweep.rows.size()) - 1) {}

  [[nodiscard]] HWY_INLINE Doubles wall_value() const { return recurrence_.wall_value(); }

  /// Takes the step that is `offset` after the start of `block`.
  HWY_INLINE void advance(const Rows& values, std::size_t block, std::size_t offset) {
    const Rows up = pass_rows_down(slots_[block * block_steps + offset]);
    const std::size_t byte = offset * strip_rows / 8;
    if constexpr (mode == RouteMode::dtw) {
      left_ = recurrence_.best_sums({diagonal_, left_, up}, values, block, byte);
    } else {
      left_ = recurrence_.best_sums({left_, up}, values, block, byte);
    }
    diagonal_ = up;
  }

  HWY_INLINE bool finish(StripSums& sums, std::size_t steps) {
    store_rows(left_, sums[0].data());
    if constexpr (mode == RouteMode::dtw) store_rows(diagonal_, sums[1].data());
    return recurrence_.was_sound(slots_, steps);
  }

 private:
  /// The first row gets what `slot` held, and `slot` gets the last row.
  HWY_INLINE Rows pass_rows_down(double& slot) {
    Rows up;
    up[0] = window<1>(left_[vectors - 1], splat(slot));
    slot = first_lane(left_[vectors - 1]);
    UNROLLED for (int k = 1; k < vectors; ++k) up[k] = left_[k - 1];
    if (work == Work::any && last_row_ != strip_rows - 1) {
      std::array<double, strip_rows> sums;
      store_rows(left_, sums.data());
      slot = sums[bit_layout.of_row[last_row_]];
    }
    return up;
  }

  Recurrence<mode, work, vectors> recurrence_;
  Rows left_;
  Rows diagonal_;
  double* slots_;
  int last_row_;
};

template <RouteMode mode, Work work, class Values>
HWY_NOINLINE bool run_skewed(const Problem& problem, const Sweep<double>& sweep,
                             const Values values, StripSums& sums) {
  const Edges edges(problem, sweep);
  Front<mode, work> front(problem, sweep, sums);
  const auto step_count = static_cast<std::size_t>(sweep.steps.size());
  for (std::size_t step = 0; step < step_count; step += transposed_steps) {
    Steps steps;
    load_steps(values, step, steps);
    edges.wall_off_outside(steps, step, front.wall_value());
    UNROLLED_IF_WIDE for (int i = 0; i < transposed_steps; ++i) {
      front.advance(steps[i], step / block_steps, step % block_steps + i);
    }
  }
  return front.finish(sums, step_count);
}

template <RouteMode mode>
bool run_mode(const Problem& problem, const Sweep<double>& sweep, const StripValues& values,
              StripSums& sums) {
  const Work work = sweep.rows.size() == strip_rows ? work_for(problem, sweep) : Work::any;
  if (work == Work::sums) return run_skewed<mode, Work::sums>(problem, sweep, values, sums);
  if (work == Work::choices) return run_skewed<mode, Work::choices>(problem, sweep, values, sums);
  return run_skewed<mode, Work::any>(problem, sweep, values, sums);
}

}  // namespace

const BitLayout& skewed_bit_layout() {
  return bit_layout;
}

int skewed_vectors() {
  return vectors;
}

bool sweep_series(const Problem& problem, const Sweep<double>& sweep, const PairedSeries& series,
                  StripSums& sums) {
  const std::int64_t first_column = sweep.steps.begin - (sweep.rows.end - 1);
  StripSeries strip{series.metric, series.features, series.skewed,
                    static_cast<std::size_t>(first_column + SkewedSeries::margin)};
  strip.samples.down += strip_of(sweep.rows.begin) * strip_rows * series.features;
  return sweep.choices == nullptr
             ? run_skewed<RouteMode::dtw, Work::sums>(problem, sweep, strip, sums)
             : run_skewed<RouteMode::dtw, Work::choices>(problem, sweep, strip, sums);
}

bool sweep_skewed(const Problem& problem, const Sweep<double>& sweep, const StripValues& values,
                  StripSums& sums) {
  return problem.mode == RouteMode::dtw
             ? run_mode<RouteMode::dtw>(problem, sweep, values, sums)
             : run_mode<RouteMode::manhattan>(problem, sweep, values, sums);
}

}  // namespace gridsolve::route::GRIDSOLVE_TARGET
