#pragma once

#include <algorithm>
#include <array>
#include <type_traits>

#include "route/sweep/sweepers.hpp"

namespace gridsolve::route {

/// The plain recurrence, for as many ticks of a strip as one `ValueBuffer` holds.
template <class Sum, int origin_count>
class CellByCell {
 public:
  using State = typename ScalarSweeper<Sum>::State;

  CellByCell(const ScalarSweeper<Sum>& sweeper, const Sweep<Sum>& sweep)
      : sweeper_(sweeper),
        problem_(sweeper.problem),
        sweep_(sweep),
        layout_(bit_layout_of(problem_)) {
    for (int rank = 0; rank < origin_count; ++rank)
      weights_[rank] = static_cast<Sum>(problem_.steps[rank].weight);
  }

  void run(const ValueBuffer<Sum>& buffer, State& state) {
    const std::int64_t rows = sweep_.rows.size();
    const std::int64_t ticks = sweep_.ticks.size();
    const std::int64_t first_slot = history - slot_of(problem_, {0, 0});
    for (int i = 0; i <= rows; ++i) {
      std::copy_n(state[i].begin(), history, sums_[i].begin());
      std::fill_n(&sums_[i][history], ticks, wall<Sum>());
    }
    std::copy_n(sweep_.slots, ticks, &sums_[0][first_slot]);
    for (int i = 0; i < rows; ++i) sum_row(i, buffer.data() + i * buffer.stride());
    std::copy_n(&sums_[rows][first_slot], ticks, sweep_.slots);
    for (int i = 0; i <= rows; ++i) std::copy_n(&sums_[i][ticks], history, state[i].begin());
  }

 private:
  static constexpr int history = ScalarSweeper<Sum>::history;
  /// For each origin in the order of ties, the sums that it offers at each tick.
  using Origins = std::array<const Sum*, origin_count>;

  /// For each tick, the place among the ties of the best origin.
  using Ranks = std::array<int, ValueBuffer<Sum>::max_ticks>;
  static constexpr int unreached = -1;

  void sum_row(int i, const Sum* values) {
    const std::int64_t row = sweep_.rows.begin + i;
    const Range inside =
        ticks_of_row(problem_, row).within(sweep_.ticks).shifted(-sweep_.ticks.begin);
    if (inside.empty()) return;
    Origins from;
    for (int rank = 0; rank < origin_count; ++rank) {
      const Cell offset = problem_.steps[rank].back;
      from[rank] = &sums_[i + 1 - offset.row][history - tick_of(problem_, offset)];
    }
    Sum* const sums = &sums_[i + 1][history];
    Ranks ranks;
    if (problem_.accumulated || problem_.weighted) {
      choose<false>(from, values, inside, sums, ranks);
    } else {
      choose<true>(from, values, inside, sums, ranks);
    }
    if (sweep_.choices != nullptr) record(i, inside, ranks);
    if (sweeper_.findings != nullptr) note(row, inside, sums, ranks);
  }

  /// Cells that no route reaches keep their wall. `plain` means that each origin adds the value.
  template <bool plain>
  void choose(const Origins from, const Sum* values, Range inside, Sum* sums, Ranks& ranks) const {
    const bool negate = problem_.sign < 0;
    const bool has_walls = std::is_floating_point_v<Sum> && !sweeper_.costs.from_series();
    for (std::int64_t tick = inside.begin; tick < inside.end; ++tick) {
      const Sum cost = negate ? -values[tick] : values[tick];
      const auto candidate = [&](int rank) {
        return from[rank][tick] + (plain ? cost : charge(rank, cost));
      };
      Sum best = candidate(0);
      int best_rank = 0;
      bool reached = !is_wall(from[0][tick]);
      for (int rank = 1; rank < origin_count; ++rank) {
        best_rank = std::max(best_rank, lower_to(best, candidate(rank)) * rank);
        reached = reached || !is_wall(from[rank][tick]);
      }
      reached = reached && !(has_walls && is_wall(cost));
      ranks[tick] = reached ? best_rank : unreached;
      if (reached) sums[tick] = !plain && problem_.accumulated ? cost : best;
    }
  }

  [[nodiscard]] Sum charge(int rank, Sum cost) const {
    return problem_.accumulated ? 0 : weights_[rank] * cost;
  }

  void record(int i, Range inside, const Ranks& ranks) const {
    const BitLayout layout = layout_;
    std::uint8_t* const choices = sweep_.choices;
    for (auto tick = static_cast<std::size_t>(inside.begin);
         tick < static_cast<std::size_t>(inside.end); ++tick) {
      const unsigned bit = layout.bit(i, tick);
      std::uint8_t* const bytes =
          choices + tick / block_ticks * (origin_count - 1) * plane_bytes + bit / 8;
      for (int plane = 0; plane < origin_count - 1; ++plane) {
        bytes[plane * plane_bytes] |= static_cast<unsigned>(ranks[tick] == plane) << bit % 8;
      }
    }
  }

  void note(std::int64_t row, Range inside, const Sum* sums, const Ranks& ranks) const {
    const std::int64_t first_column = sweep_.ticks.begin - tick_of(problem_, {row, 0});
    Findings findings = *sweeper_.findings;
    for (std::int64_t tick = inside.begin; tick < inside.end; ++tick) {
      if (ranks[tick] != unreached)
        findings.note({row, first_column + tick}, sums[tick], problem_.sign);
    }
    *sweeper_.findings = findings;
  }

  const ScalarSweeper<Sum> sweeper_;
  const Problem& problem_;
  const Sweep<Sum> sweep_;
  const BitLayout layout_;
  std::array<Sum, origin_count> weights_;
  /// The row above, then the strip's rows; each starts with the ticks before this part.
  std::array<std::array<Sum, history + ValueBuffer<Sum>::max_ticks>, 1 + strip_rows> sums_;
};

}  // namespace gridsolve::route
