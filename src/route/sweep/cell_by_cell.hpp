#pragma once

#include <algorithm>
#include <array>
#include <type_traits>

#include "route/sweep/sweepers.hpp"

namespace gridsolve::route {

/// A `ScalarSweeper` at work on one stage's worth of steps, row by row.
template <class Sum, int origin_count>
class CellByCell {
 public:
  using State = typename ScalarSweeper<Sum>::State;

  CellByCell(const ScalarSweeper<Sum>& sweeper, const Sweep<Sum>& sweep)
      : sweeper_(sweeper),
        problem_(sweeper.problem),
        sweep_(sweep),
        layout_(bit_layout_of(problem_)) {}

  void run(const Stage<Sum>& stage, State& state) {
    const std::int64_t rows = sweep_.rows.size();
    const std::int64_t steps = sweep_.steps.size();
    const std::int64_t first_slot = history - slot_of(problem_, {0, 0});
    for (int i = 0; i <= rows; ++i) {
      std::copy_n(state[i].begin(), history, sums_[i].begin());
      std::fill_n(&sums_[i][history], steps, wall<Sum>());
    }
    std::copy_n(sweep_.slots, steps, &sums_[0][first_slot]);
    for (int i = 0; i < rows; ++i) sum_row(i, stage.data() + i * stage.stride());
    std::copy_n(&sums_[rows][first_slot], steps, sweep_.slots);
    for (int i = 0; i <= rows; ++i) std::copy_n(&sums_[i][steps], history, state[i].begin());
  }

 private:
  static constexpr int history = ScalarSweeper<Sum>::history;
  /// For each origin in the order of ties, the sums that it offers at each step.
  using Origins = std::array<const Sum*, origin_count>;

  /// For each step, the place among the ties of the best origin.
  using Ranks = std::array<int, Stage<Sum>::max_steps>;
  static constexpr int unreached = -1;

  void sum_row(int i, const Sum* values) {
    const std::int64_t row = sweep_.rows.begin + i;
    const Range inside =
        steps_of_row(problem_, row).within(sweep_.steps).shifted(-sweep_.steps.begin);
    if (inside.empty()) return;
    Origins from;
    for (int rank = 0; rank < origin_count; ++rank) {
      const Cell offset = offset_of(problem_.origins[rank]);
      from[rank] = &sums_[i + 1 - offset.row][history - step_of(problem_, offset)];
    }
    Sum* const sums = &sums_[i + 1][history];
    Ranks ranks;
    if (problem_.accumulated || problem_.diagonal_weight != 1) {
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
    for (std::int64_t step = inside.begin; step < inside.end; ++step) {
      const Sum cost = negate ? -values[step] : values[step];
      const auto candidate = [&](int rank) {
        return from[rank][step] + (plain ? cost : term(rank, cost));
      };
      Sum best = candidate(0);
      int best_rank = 0;
      bool reached = !is_wall(from[0][step]);
      for (int rank = 1; rank < origin_count; ++rank) {
        best_rank = std::max(best_rank, lower_to(best, candidate(rank)) * rank);
        reached = reached || !is_wall(from[rank][step]);
      }
      reached = reached && !(has_walls && is_wall(cost));
      ranks[step] = reached ? best_rank : unreached;
      if (reached) sums[step] = !plain && problem_.accumulated ? cost : best;
    }
  }

  [[nodiscard]] Sum term(int rank, Sum cost) const {
    if (problem_.accumulated) return 0;
    return is_diagonal(problem_.origins[rank]) ? weight_ * cost : cost;
  }

  void record(int i, Range inside, const Ranks& ranks) const {
    const BitLayout layout = layout_;
    std::uint8_t* const choices = sweep_.choices;
    for (auto step = static_cast<std::size_t>(inside.begin);
         step < static_cast<std::size_t>(inside.end); ++step) {
      const unsigned bit = layout.bit(i, step);
      std::uint8_t* const bytes =
          choices + step / block_steps * (origin_count - 1) * plane_bytes + bit / 8;
      for (int plane = 0; plane < origin_count - 1; ++plane) {
        bytes[plane * plane_bytes] |= static_cast<unsigned>(ranks[step] == plane) << bit % 8;
      }
    }
  }

  void note(std::int64_t row, Range inside, const Sum* sums, const Ranks& ranks) const {
    const std::int64_t first_column = sweep_.steps.begin - step_of(problem_, {row, 0});
    Findings findings = *sweeper_.findings;
    for (std::int64_t step = inside.begin; step < inside.end; ++step) {
      if (ranks[step] != unreached)
        findings.note({row, first_column + step}, sums[step], problem_.sign);
    }
    *sweeper_.findings = findings;
  }

  const ScalarSweeper<Sum> sweeper_;
  const Problem problem_;
  const Sweep<Sum> sweep_;
  const BitLayout layout_;
  const Sum weight_ = static_cast<Sum>(problem_.diagonal_weight);
  /// The row above, then the strip's rows; each starts with the steps before this part.
  std::array<std::array<Sum, history + Stage<Sum>::max_steps>, 1 + strip_rows> sums_;
};

}  // namespace gridsolve::route
