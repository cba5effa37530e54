#pragma once

// The recurrence on vectors, for steps from adjacent cells. For *.simd.cpp files only.

#include "route/kernels/kernels.hpp"
#include "route/kernels/lanes.hpp"

namespace gridsolve::route::GRIDSOLVE_TARGET {

/// What a sweep computes. Each kind can do all that the one before does, and takes longer: only
/// sums; choices; a diagonal weight, accumulated tables and short strips; a weight and penalty for
/// each step.
enum class Work { sums, choices, any, priced };

HWY_INLINE Work work_for(const Problem& problem, const Sweep<double>& sweep) {
  if (problem.priced) return Work::priced;
  if (problem.accumulated || problem.weighted) return Work::any;
  return sweep.choices == nullptr ? Work::sums : Work::choices;
}

/// Computes `vectors` vectors of cells at a time.
///
/// No cell is checked for NaN or minus infinity. `lesser` passes on a NaN from its last argument,
/// and the last origin lies above, so a bad value runs down to the strip's last row and shows
/// there.
template <Work work, int vectors, Origin... from_each>
class Recurrence {
 public:
  static constexpr int origin_count = sizeof...(from_each);
  static constexpr std::array<Origin, origin_count> origins{from_each...};
  using Cells = std::array<Doubles, vectors>;
  using Origins = std::array<Cells, origin_count>;

  HWY_INLINE Recurrence(const Problem& problem, const Sweep<double>& sweep)
      : sign_(splat(problem.sign)),

        choices_(sweep.choices),
        accumulated_(problem.accumulated) {
    UNROLLED for (int i = 0; i < origin_count; ++i) {
      const int rank = problem.rank_of(origins[i]);
      plane_[i] = choices_ != nullptr && rank < origin_count - 1 ? rank * plane_bytes : -1;
      weights_[i] = splat(problem.steps[rank].weight) * sign_;
      penalties_[i] = splat(problem.steps[rank].penalty) * sign_;
    }
  }

  /// Calls `loop`. With two origins, it is compiled once for each order of ties, so that it need
  /// not
  /// ask in every block which origin is recorded.
  template <class Loop>
  HWY_INLINE void with_ties_fixed(const Loop& loop) {
    if constexpr (work == Work::choices && origin_count == 2) {
      if (plane_[0] == 0) {
        plane_ = {0, -1};
        return loop();
      }
      plane_ = {-1, 0};
    }
    loop();
  }

  /// The value that makes a cell a wall.
  [[nodiscard]] HWY_INLINE Doubles wall_value() const { return sign_ * splat(infinity); }

  /// The best sums of cells with these `values`, given the sums `from` each of `origins`. Their
  /// choices go to `byte` of each plane of the sweep's `block`.
  HWY_INLINE Cells best_sums(const Origins& from, const Cells& values, std::size_t block,
                             std::size_t byte) {
    if constexpr (work == Work::sums) {
      // Rounding is monotonic, so adding after comparing gives the same sum.
      Cells sums = least(from);
      UNROLLED for (int k = 0; k < vectors; ++k) sums[k] = add_signed(sums[k], values[k], sign_);
      return sums;
    } else {
      const bool accumulated = work == Work::any && accumulated_;
      const Origins candidates = accumulated ? from : add_values(from, values);
      const Cells best = least(candidates);
      record(candidates, best, block * (origin_count - 1) * plane_bytes + byte);
      return accumulated ? values_where_reached(best, values) : best;
    }
  }

  /// Whether the sweep met neither NaN nor minus infinity, given the `slots` that it has filled.
  [[nodiscard]] HWY_INLINE bool was_sound(const double* slots, std::ptrdiff_t count) {
    for (std::ptrdiff_t tick = 0; tick < count; tick += block_ticks) {
      Doubles block = load(slots + tick);
      UNROLLED for (int k = lanes; k < block_ticks; k += lanes) block =
          block + load(slots + tick + k);
      watch(block);
    }
    return is_sound(watched_);
  }

 private:
  /// A running sum stays NaN or minus infinity once it has met either. Walls only make it infinity.
  HWY_INLINE void watch(Doubles sums) { watched_ = watched_ + sums; }

  static HWY_INLINE Cells least(const Origins& sums) {
    Cells best = sums[0];
    UNROLLED for (int i = 1; i < origin_count; ++i) {
      UNROLLED for (int k = 0; k < vectors; ++k) best[k] = lesser(best[k], sums[i][k]);
    }
    return best;
  }

  [[nodiscard]] HWY_INLINE Origins add_values(const Origins& from, const Cells& values) const {
    Origins sums;
    UNROLLED for (int i = 0; i < origin_count; ++i) {
      UNROLLED for (int k = 0; k < vectors; ++k) {
        const bool diagonal = origins[i] != Origin::up && origins[i] != Origin::left;
        const bool weighted = work == Work::priced || (work == Work::any && diagonal);
        sums[i][k] =
            weighted ? from[i][k] + weigh(values[k], i) : add_signed(from[i][k], values[k], sign_);
      }
    }
    return sums;
  }

  /// A wall under a weight of 0 gives NaN. `least` drops that, except from the last origin.
  [[nodiscard]] HWY_INLINE Doubles weigh(Doubles values, int origin) const {
    Doubles charge = values * weights_[origin];
    if (work == Work::priced) charge = charge + penalties_[origin];
    const Doubles costs = values * sign_;
    return origin == origin_count - 1 ? where_less(costs, splat(infinity), charge, costs) : charge;
  }

  HWY_INLINE void record(const Origins& candidates, const Cells& best, std::size_t at) const {
    constexpr int per_byte = 8 / lanes;
    UNROLLED for (int i = 0; i < origin_count; ++i) {
      if (plane_[i] < 0) continue;
      UNROLLED for (int first = 0; first < vectors; first += per_byte) {
        unsigned bits = 0;
        UNROLLED for (int k = 0; k < per_byte; ++k) {
          bits |= equal_bits(candidates[i][first + k], best[first + k]) << (k * lanes);
        }
        choices_[at + plane_[i] + first / per_byte] = static_cast<std::uint8_t>(bits);
      }
    }
  }

  HWY_INLINE Cells values_where_reached(const Cells& best, const Cells& values) {
    Cells sums;
    UNROLLED for (int k = 0; k < vectors; ++k) {
      watch(values[k] * sign_);
      sums[k] = where_less(best[k], splat(infinity), values[k] * sign_, splat(infinity));
    }
    return sums;
  }

  Doubles sign_;
  std::array<Doubles, origin_count> weights_;
  std::array<Doubles, origin_count> penalties_;
  Doubles watched_ = splat(0);
  std::uint8_t* choices_;
  /// Where in a block the choices for each origin go; negative for nowhere.
  std::array<std::ptrdiff_t, origin_count> plane_{};
  bool accumulated_;
};

}  // namespace gridsolve::route::GRIDSOLVE_TARGET
