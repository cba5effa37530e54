// The sweep for routes that step right. A cell needs its left neighbour, so a vector holds one tick
// of several rows: a piece of an anti-diagonal.

#include "route/kernels/metric_lanes.hpp"
#include "route/kernels/recurrence.hpp"

// With two lanes, four ticks far outgrow the registers, and unrolling just takes long to compile.
#if HWY_MAX_BYTES >= 32
#define UNROLLED_IF_WIDE UNROLLED
#else
#define UNROLLED_IF_WIDE _Pragma("GCC unroll 1")
#endif

namespace gridsolve::route::GRIDSOLVE_TARGET {
namespace {

constexpr int vectors = strip_rows / lanes;

/// A value for each row of the strip. Row r is in vector r % vectors: with neighbouring rows in
/// different vectors, a tick needs only one shift across lanes. The first lane has the lowest row,
/// since that row goes to the slots and the first lane is the cheapest to store.
using Rows = std::array<Doubles, vectors>;
using Ticks = std::array<Rows, transposed_ticks>;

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

/// Stops the compiler from computing ahead with a value. It would keep an address for each row and
/// type, and run out of registers.
template <class T>
HWY_INLINE T opaque(T value) {
  asm volatile("" : "+r"(value));
  return value;
}

template <class T>
HWY_INLINE void load_ticks_as(const StripValues& values, std::ptrdiff_t tick, Ticks& ticks) {
  const char* from = opaque(values.first + tick * static_cast<std::ptrdiff_t>(sizeof(T)));
  const std::ptrdiff_t stride = opaque(values.stride);
  if (values.prefetch != 0) {
    // A cache line lasts for several turns, so each turn fetches for only some of the rows.
    constexpr int rows = sizeof(T) * strip_rows * transposed_ticks / cache_line;
    const std::ptrdiff_t first_row = tick * (rows / transposed_ticks) & (strip_rows - 1);
    const char* ahead = from + values.prefetch + first_row * stride;
    UNROLLED for (int row = 0; row < rows; ++row) prefetch(ahead + row * stride);
  }
  UNROLLED_IF_WIDE for (int k = 0; k < vectors; ++k) {
    const auto loaded =
        load_transposed<T>(from + (strip_rows - vectors + k) * stride, -vectors * stride);
    UNROLLED for (int i = 0; i < transposed_ticks; ++i) ticks[i][k] = loaded[i];
  }
}

HWY_INLINE void load_ticks(const StripValues& values, std::ptrdiff_t tick, Ticks& ticks) {
  if (values.type == ElementType::float32) return load_ticks_as<float>(values, tick, ticks);
  if (values.type == ElementType::int32) return load_ticks_as<std::int32_t>(values, tick, ticks);
  load_ticks_as<double>(values, tick, ticks);
}

/// The part of two series that a sweep meets.
struct StripSeries {
  Metric metric;
  std::ptrdiff_t features;
  SkewedSeries samples;
  /// The place in `samples.across` of the column that the last row has at the first tick.
  std::size_t first_place;
};

/// The costs of two neighbouring vectors of rows. The lower meets the same samples a tick later.
template <Metric metric>
HWY_INLINE void compute_ticks(const StripSeries& series, std::size_t tick, int upper,
                              Ticks& ticks) {
  std::array<std::ptrdiff_t, transposed_ticks + 1> offsets;
  UNROLLED for (int i = 0; i <= transposed_ticks; ++i) {
    const std::size_t place = series.first_place + tick + (vectors - 2 - upper + i);
    offsets[i] = place % vectors * series.samples.pile_stride + place / vectors;
  }
  const double* down = series.samples.down + upper * lanes;
  const double* across = series.samples.across;
  std::array<std::array<Doubles, 2>, transposed_ticks> sums;
  const auto add_feature = [&](bool first) {
    const std::array<Doubles, 2> rows{load(down), load(down + lanes)};
    std::array<Doubles, 2> columns{kept_in_register(load(across + offsets[0]))};
    UNROLLED for (int i = 0; i < transposed_ticks; ++i) {
      columns = {kept_in_register(load(across + offsets[i + 1])), columns[0]};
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
  UNROLLED for (int i = 0; i < transposed_ticks; ++i) {
    UNROLLED for (int k = 0; k < 2; ++k) {
      ticks[i][upper + k] = sums[i][k];
    }
  }
}

HWY_INLINE void load_ticks(const StripSeries& series, std::size_t tick, Ticks& ticks) {
  UNROLLED_IF_WIDE for (int k = 0; k < vectors; k += 2) {
    if (series.metric == Metric::cityblock) {
      compute_ticks<Metric::cityblock>(series, tick, k, ticks);
    } else {
      compute_ticks<Metric::sqeuclidean>(series, tick, k, ticks);
    }
  }
}

/// The ticks at which each row is inside the matrix and the window, counted from the sweep's first.
class Edges {
 public:
  HWY_INLINE Edges(const Problem& problem, const Sweep<double>& sweep) {
    UNROLLED for (int row = 0; row < strip_rows; ++row) {
      const Range ticks =
          row < sweep.rows.size()
              ? ticks_of_row(problem, sweep.rows.begin + row).shifted(-sweep.ticks.begin)
              : Range{};
      all_inside_ = all_inside_.within(ticks);
      begin_[bit_layout.of_row[row]] = static_cast<double>(ticks.begin);
      end_[bit_layout.of_row[row]] = static_cast<double>(ticks.end);
    }
  }

  HWY_INLINE void wall_off_outside(Ticks& ticks, std::ptrdiff_t tick, Doubles wall_value) const {
    if (HWY_LIKELY(tick >= all_inside_.begin && tick + transposed_ticks <= all_inside_.end)) return;
    Doubles now = splat(static_cast<double>(tick));
    UNROLLED_IF_WIDE for (int i = 0; i < transposed_ticks; ++i) {
      UNROLLED for (int k = 0; k < vectors; ++k) {
        ticks[i][k] = where_within(now, load(&begin_[k * lanes]), load(&end_[k * lanes]),
                                   ticks[i][k], wall_value);
      }
      now = now + splat(1);
    }
  }

 private:
  Range all_inside_{0, INT64_MAX};
  alignas(cache_line) std::array<double, strip_rows> begin_;
  std::array<double, strip_rows> end_;
};

/// The sums of a strip's latest tick, and of the rows above one tick before that.
template <bool diagonal, Work work>
class Front {
 public:
  HWY_INLINE Front(const Problem& problem, const Sweep<double>& sweep, const double* state)
      : recurrence_(problem, sweep),
        left_(load_rows(state)),
        diagonal_(load_rows(state + strip_rows)),
        slots_(sweep.slots),
        last_row_(static_cast<int>(sweep.rows.size()) - 1) {}

  [[nodiscard]] HWY_INLINE Doubles wall_value() const { return recurrence_.wall_value(); }

  /// Takes the tick that is `offset` after the start of `block`.
  HWY_INLINE void advance(const Rows& values, std::size_t block, std::size_t offset) {
    const Rows up = pass_rows_down(slots_[block * block_ticks + offset]);
    const std::size_t byte = offset * strip_rows / 8;
    if constexpr (diagonal) {
      left_ = recurrence_.best_sums({diagonal_, left_, up}, values, block, byte);
    } else {
      left_ = recurrence_.best_sums({left_, up}, values, block, byte);
    }
    diagonal_ = up;
  }

  HWY_INLINE bool finish(double* state, std::size_t ticks) {
    store_rows(left_, state);
    if constexpr (diagonal) store_rows(diagonal_, state + strip_rows);
    return recurrence_.was_sound(slots_, ticks);
  }

 private:
  /// The first row gets what `slot` held, and `slot` gets the last row.
  HWY_INLINE Rows pass_rows_down(double& slot) {
    Rows up;
    up[0] = splice<1>(left_[vectors - 1], splat(slot));
    slot = first_lane(left_[vectors - 1]);
    UNROLLED for (int k = 1; k < vectors; ++k) up[k] = left_[k - 1];
    if (work >= Work::any && last_row_ != strip_rows - 1) {
      std::array<double, strip_rows> sums;
      store_rows(left_, sums.data());
      slot = sums[bit_layout.of_row[last_row_]];
    }
    return up;
  }

  std::conditional_t<diagonal,
                     Recurrence<work, vectors, Origin::diagonal, Origin::left, Origin::up>,
                     Recurrence<work, vectors, Origin::left, Origin::up>>
      recurrence_;
  Rows left_;
  Rows diagonal_;
  double* slots_;
  int last_row_;
};

template <bool diagonal, Work work, class Values>
HWY_NOINLINE bool run_skewed(const Problem& problem, const Sweep<double>& sweep,
                             const Values values, double* state) {
  const Edges edges(problem, sweep);
  Front<diagonal, work> front(problem, sweep, state);
  const auto tick_count = static_cast<std::size_t>(sweep.ticks.size());
  for (std::size_t tick = 0; tick < tick_count; tick += transposed_ticks) {
    Ticks ticks;
    load_ticks(values, tick, ticks);
    edges.wall_off_outside(ticks, tick, front.wall_value());
    UNROLLED_IF_WIDE for (int i = 0; i < transposed_ticks; ++i) {
      front.advance(ticks[i], tick / block_ticks, tick % block_ticks + i);
    }
  }
  return front.finish(state, tick_count);
}

template <bool diagonal>
bool run_work(const Problem& problem, const Sweep<double>& sweep, const StripValues& values,
              double* state) {
  const Work work =
      std::max(work_for(problem, sweep), sweep.rows.size() == strip_rows ? Work::sums : Work::any);
  if constexpr (diagonal) {
    if (work == Work::priced) return run_skewed<true, Work::priced>(problem, sweep, values, state);
  }
  if (work == Work::sums) return run_skewed<diagonal, Work::sums>(problem, sweep, values, state);
  if (work == Work::choices)
    return run_skewed<diagonal, Work::choices>(problem, sweep, values, state);
  return run_skewed<diagonal, Work::any>(problem, sweep, values, state);
}

}  // namespace

const BitLayout& skewed_bit_layout() {
  return bit_layout;
}

int skewed_vectors() {
  return vectors;
}

bool sweep_series(const Problem& problem, const Sweep<double>& sweep, const PairedSeries& series,
                  double* state) {
  const std::int64_t first_column = sweep.ticks.begin - (sweep.rows.end - 1);
  StripSeries strip{series.metric, series.features, series.skewed,
                    static_cast<std::size_t>(first_column + SkewedSeries::margin)};
  strip.samples.down += strip_of(problem, sweep.rows.begin) * strip_rows * series.features;
  return sweep.choices == nullptr ? run_skewed<true, Work::sums>(problem, sweep, strip, state)
                                  : run_skewed<true, Work::choices>(problem, sweep, strip, state);
}

bool sweep_skewed(const Problem& problem, const Sweep<double>& sweep, const StripValues& values,
                  double* state) {
  return problem.comes_from(Origin::diagonal) ? run_work<true>(problem, sweep, values, state)
                                              : run_work<false>(problem, sweep, values, state);
}

}  // namespace gridsolve::route::GRIDSOLVE_TARGET
