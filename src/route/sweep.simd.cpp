#include <limits>

#include "route/kernels.hpp"
#include "route/lanes.hpp"

// Arrays of vectors stay in registers only if every loop over them is unrolled.
#define UNROLLED _Pragma("GCC unroll 16")

namespace gridsolve::route::GRIDSOLVE_TARGET {
namespace {

constexpr int vectors = strip_rows / lanes;
constexpr double wall = std::numeric_limits<double>::infinity();
constexpr BitOfRow row_bits = bit_of_row(lanes);

/// A value for each row of the strip. Row r is lane r / vectors of vector r % vectors.
using Rows = std::array<Doubles, vectors>;
using Block = std::array<Rows, block_steps>;

/// How much a sweep has to do. Each kind leaves out what the next one pays for.
enum class Work { sums, choices, any };

constexpr std::array<Origin, max_origins> origins_of(RouteMode mode) {
  if (mode == RouteMode::manhattan) return {Origin::left, Origin::up};
  return {Origin::diagonal, Origin::up, mode == RouteMode::seam ? Origin::up_right : Origin::left};
}

HWY_INLINE Rows load_rows(const double* from) {
  Rows rows;
  UNROLLED for (int k = 0; k < vectors; ++k) rows[k] = load(from + k * lanes);
  return rows;
}

HWY_INLINE void store_rows(const Rows& rows, double* to) {
  UNROLLED for (int k = 0; k < vectors; ++k) store(rows[k], to + k * lanes);
}

template <class T>
HWY_INLINE Block load_block(const SkewedValues& values, std::ptrdiff_t step, Doubles sign) {
  const char* from = values.first + step * static_cast<std::ptrdiff_t>(sizeof(T));
  if (values.prefetch != 0) {
    // A cache line lasts for several blocks, so each block fetches for only some of the rows.
    constexpr int rows = strip_rows * block_steps * sizeof(T) / 64;
    const std::ptrdiff_t first_row = step / block_steps * rows & (strip_rows - 1);
    const char* ahead = from + values.prefetch + first_row * values.stride;
    UNROLLED for (int row = 0; row < rows; ++row)
        __builtin_prefetch(ahead + row * values.stride, 0, 2);
  }
  Block block;
  UNROLLED for (int k = 0; k < vectors; ++k) {
    const auto steps = load_steps<T>(from + k * values.stride, vectors * values.stride);
    UNROLLED for (int i = 0; i < block_steps; ++i) block[i][k] = steps[i] * sign;
  }
  return block;
}

/// The steps at which each row is inside the matrix and the band, counted from the sweep's first.
class Edges {
 public:
  HWY_INLINE Edges(const Problem& problem, const Sweep<double>& sweep) {
    const auto inside = [&](std::int64_t row) {
      return problem.columns_of(row).shifted(step_of(problem, {row, 0}) - sweep.steps.begin);
    };
    if (sweep.rows.size() == strip_rows) {
      all_inside_ = {inside(sweep.rows.end - 1).begin, inside(sweep.rows.begin).end};
    }
    if (all_inside_.begin <= 0 && all_inside_.end >= sweep.steps.size()) return;

    static constexpr std::array<double, 8> lane_numbers{0, 1, 2, 3, 4, 5, 6, 7};
    const auto all = [](std::int64_t value) { return splat(static_cast<double>(value)); };
    UNROLLED for (int k = 0; k < vectors; ++k) {
      const Doubles row = load(lane_numbers.data()) * all(vectors) + all(sweep.rows.begin + k);
      const Doubles column_zero = row * all(shear_of(problem.mode)) - all(sweep.steps.begin);
      const Doubles end = lesser(row + all(problem.band.end), all(problem.columns));
      begin_[k] = column_zero + greater(row + all(problem.band.begin), all(0));
      end_[k] = where_less(row, all(sweep.rows.end), column_zero + end, all(0));
    }
  }

  HWY_INLINE void wall_off_outside(Block& block, std::ptrdiff_t step) const {
    if (HWY_LIKELY(step >= all_inside_.begin && step + block_steps <= all_inside_.end)) return;
    UNROLLED for (int i = 0; i < block_steps; ++i) {
      const Doubles now = splat(static_cast<double>(step + i));
      UNROLLED for (int k = 0; k < vectors; ++k) {
        const Doubles until_end = where_less(now, end_[k], block[i][k], splat(wall));
        block[i][k] = where_less(now, begin_[k], splat(wall), until_end);
      }
    }
  }

 private:
  Range all_inside_;
  Rows begin_{};
  Rows end_{};
};

/// The recurrence, for every mode.
template <RouteMode mode, Work work>
class Recurrence {
 public:
  HWY_INLINE Recurrence(const Problem& problem, const Sweep<double>& sweep, const StripSums& sums)
      : latest_(load_rows(sums.latest.data())),
        above_{load_rows(sums.above[0].data()), load_rows(sums.above[1].data()), latest_},
        weight_(splat(problem.diagonal_weight)),
        slots_(sweep.slots),
        choices_(sweep.choices),
        last_row_(static_cast<int>(sweep.rows.size()) - 1),
        accumulated_(problem.accumulated) {
    UNROLLED for (int i = 0; i < origin_count; ++i) {
      rank_[i] = -1;
      UNROLLED for (int rank = 0; rank < origin_count - 1; ++rank) {
        if (choices_ != nullptr && problem.origins[rank] == origins[i]) rank_[i] = rank;
      }
    }
  }

  HWY_INLINE void advance(const Rows& costs, std::ptrdiff_t step) {
    pass_rows_down(slots_[step]);
    if constexpr (work == Work::sums) {
      // Rounding is monotonic, so adding after comparing gives the same sum.
      UNROLLED for (int k = 0; k < vectors; ++k) {
        Doubles best = lesser(from(origins[0])[k], from(origins[1])[k]);
        if constexpr (origin_count == 3) best = lesser(best, from(origins[2])[k]);
        latest_[k] = best + costs[k];
      }
    } else {
      compare_candidates(costs, step);
    }
    watch(latest_);
  }

  /// Returns whether all sums were sound.
  HWY_INLINE bool finish(StripSums& sums) const {
    store_rows(latest_, sums.latest.data());
    if constexpr (mode != RouteMode::manhattan) store_rows(above_[0], sums.above[0].data());
    if constexpr (mode == RouteMode::seam) store_rows(above_[1], sums.above[1].data());
    const Doubles sound = where_less(splat(-wall), watched_, splat(1), splat(0));
    return equal_bits(sound, splat(0)) == 0;
  }

 private:
  static constexpr auto origins = origins_of(mode);
  static constexpr int origin_count = mode == RouteMode::dtw || mode == RouteMode::seam ? 3 : 2;

  [[nodiscard]] HWY_INLINE const Rows& from(Origin origin) const {
    if (origin == Origin::left) return latest_;
    return above_[shear_of(mode) + offset_of(origin).column - 1];
  }

  HWY_INLINE void pass_rows_down(double& slot) {
    above_[2] = above_[1];
    above_[1] = above_[0];
    above_[0][0] = shift_through(latest_[vectors - 1], slot);
    UNROLLED for (int k = 1; k < vectors; ++k) above_[0][k] = latest_[k - 1];
    if (work == Work::any && last_row_ != strip_rows - 1) {
      std::array<double, strip_rows> sums;
      store_rows(latest_, sums.data());
      slot = sums[row_bits[last_row_]];
    }
  }

  HWY_INLINE void compare_candidates(const Rows& costs, std::ptrdiff_t step) {
    std::array<Rows, origin_count> candidates;
    UNROLLED for (int i = 0; i < origin_count; ++i) {
      candidates[i] = from(origins[i]);
      if (work == Work::any && accumulated_) continue;
      UNROLLED for (int k = 0; k < vectors; ++k) {
        const bool weighted = work == Work::any && is_diagonal(origins[i]);
        candidates[i][k] = candidates[i][k] + (weighted ? weigh(costs[k]) : costs[k]);
      }
    }
    UNROLLED for (int k = 0; k < vectors; ++k) {
      latest_[k] = lesser(candidates[0][k], candidates[1][k]);
      if constexpr (origin_count == 3) latest_[k] = lesser(latest_[k], candidates[2][k]);
    }
    UNROLLED for (int i = 0; i < origin_count; ++i) {
      if (rank_[i] < 0) continue;
      unsigned bits = 0;
      UNROLLED for (int k = 0; k < vectors; ++k) {
        bits |= equal_bits(candidates[i][k], latest_[k]) << (k * lanes);
      }
      choices_[step * (origin_count - 1) + rank_[i]] = static_cast<RowBits>(bits);
    }
    if (work == Work::any && accumulated_) {
      watch(costs);
      UNROLLED for (int k = 0; k < vectors; ++k) {
        latest_[k] = where_less(latest_[k], splat(wall), costs[k], splat(wall));
      }
    }
  }

  /// A wall stays a wall under a weight of 0.
  [[nodiscard]] HWY_INLINE Doubles weigh(Doubles costs) const {
    return where_less(costs, splat(wall), costs * weight_, costs);
  }

  /// One NaN or minus infinity spoils a running sum for good, and walls do not.
  HWY_INLINE void watch(const Rows& rows) {
    Doubles sum = rows[0];
    UNROLLED for (int k = 1; k < vectors; ++k) sum = sum + rows[k];
    watched_ = watched_ + sum;
  }

  Rows latest_;
  /// The sums of the rows above, from one, two and three steps ago.
  std::array<Rows, 3> above_;
  Doubles watched_ = splat(0);
  Doubles weight_;
  double* slots_;
  RowBits* choices_;
  /// The word of a step that records each origin; negative for none.
  std::array<int, origin_count> rank_{};
  int last_row_;
  bool accumulated_;
};

template <RouteMode mode, Work work>
HWY_NOINLINE bool run(const Problem& problem, const Sweep<double>& sweep, const SkewedValues values,
                      StripSums& sums) {
  const Edges edges(problem, sweep);
  const Doubles sign = splat(problem.sign);
  Recurrence<mode, work> recurrence(problem, sweep, sums);
  const auto steps = static_cast<std::ptrdiff_t>(sweep.steps.size());
  for (std::ptrdiff_t step = 0; step < steps; step += block_steps) {
    Block block = values.type == ElementType::float32 ? load_block<float>(values, step, sign)
                  : values.type == ElementType::int32 ? load_block<std::int32_t>(values, step, sign)
                                                      : load_block<double>(values, step, sign);
    edges.wall_off_outside(block, step);
    UNROLLED for (int i = 0; i < block_steps; ++i) recurrence.advance(block[i], step + i);
  }
  return recurrence.finish(sums);
}

template <RouteMode mode>
bool run_mode(const Problem& problem, const Sweep<double>& sweep, const SkewedValues& values,
              StripSums& sums) {
  if (problem.accumulated || problem.diagonal_weight != 1 || sweep.rows.size() != strip_rows) {
    return run<mode, Work::any>(problem, sweep, values, sums);
  }
  return sweep.choices == nullptr ? run<mode, Work::sums>(problem, sweep, values, sums)
                                  : run<mode, Work::choices>(problem, sweep, values, sums);
}

}  // namespace

const BitOfRow& strip_bits() {
  return row_bits;
}

bool sweep_strip(const Problem& problem, const Sweep<double>& sweep, const SkewedValues& values,
                 StripSums& sums) {
  switch (problem.mode) {
    case RouteMode::manhattan:
      return run_mode<RouteMode::manhattan>(problem, sweep, values, sums);
    case RouteMode::dtw:
      return run_mode<RouteMode::dtw>(problem, sweep, values, sums);
    case RouteMode::monotonic:
      return run_mode<RouteMode::monotonic>(problem, sweep, values, sums);
    case RouteMode::seam:
      break;
  }
  return run_mode<RouteMode::seam>(problem, sweep, values, sums);
}

}  // namespace gridsolve::route::GRIDSOLVE_TARGET
