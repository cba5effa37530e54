#include "route/sweep/table_row.hpp"

#include <algorithm>
#include <type_traits>

namespace gridsolve::route {
namespace {

/// For each tick, the place among the steps of the best one.
using Ranks = std::array<int, max_table_ticks>;
constexpr int unreached = -1;

/// Cells that no route reaches keep their wall.
template <class Sum>
void choose_among_any(const Problem& problem, const TableRow<Sum>& row, Cell first, bool has_walls,
                      Ranks& ranks) {
  for (std::int64_t tick = row.inside.begin; tick < row.inside.end; ++tick) {
    const auto is_open = [&](Sum value) {
      return !std::is_floating_point_v<Sum> || !has_walls || !is_wall(value * problem.sign);
    };
    ranks[tick] = unreached;
    if (!is_open(row.values[0][tick])) continue;
    const bool starts = problem.is_start({first.row, first.column + tick});
    if (starts) ranks[tick] = 0;
    Sum best = wall<Sum>();
    for (int rank = 0; rank < row.step_count && !starts; ++rank) {
      const TableStep<Sum>& step = row.steps[rank];
      Sum sum = row.sums[tick + step.from];
      bool open = !is_wall(sum);
      for (int i = 0; i < step.passed_count && open; ++i) {
        const Sum value = row.values[step.passed_at[i].row][tick - step.passed_at[i].column];
        open = is_open(value);
        sum += step.passed_weights[i] * value;
      }
      if (!open) continue;
      if (!problem.accumulated) sum += step.weight * row.values[0][tick] + step.penalty;
      if (lower_to(best, sum) || ranks[tick] == unreached) ranks[tick] = rank;
    }
    if (ranks[tick] == unreached) continue;
    row.sums[tick] = starts || problem.accumulated ? row.values[0][tick] * problem.sign : best;
  }
}

/// The same without branches, for large integers under a mode's own steps.
template <int count>
void choose_among_plain(const TableRow<Wide>& row, bool negate, Ranks& ranks) {
  std::array<const Wide*, count> from;
  for (int rank = 0; rank < count; ++rank) from[rank] = row.sums + row.steps[rank].from;
  const auto [begin, end] = row.inside;
  for (std::int64_t tick = begin; tick < end; ++tick) {
    Wide best = from[0][tick];
    int best_rank = 0;
    for (int rank = 1; rank < count; ++rank) {
      best_rank = std::max(best_rank, lower_to(best, from[rank][tick]) * rank);
    }
    ranks[tick] = is_wall(best) ? unreached : best_rank;
    if (!is_wall(best))
      row.sums[tick] = negate ? best - row.values[0][tick] : best + row.values[0][tick];
  }
}

template <class Sum>
void record_ranks(const Problem& problem, const TableRow<Sum> row, const Ranks& ranks) {
  const BitLayout layout = bit_layout_of(problem);
  const std::int64_t block_bytes = choice_bytes(problem, block_ticks);
  for (int plane = 0; plane < row.step_count - 1; ++plane) {
    for (std::int64_t tick = row.inside.begin; tick < row.inside.end; ++tick) {
      const unsigned bit = layout.bit(row.row_in_strip, tick);
      row.choices[static_cast<unsigned>(tick) / block_ticks * block_bytes + plane * plane_bytes +
                  bit / 8] |= static_cast<unsigned>(ranks[tick] == plane) << bit % 8;
    }
  }
}

/// A step along the row needs the sum just before, so it cannot go in vectors.
bool take_steps_in_row(const TableRow<double>& row) {
  std::array<const TableStep<double>*, max_jump_count> steps;
  std::size_t count = 0;
  for (int rank = 0; rank < row.step_count; ++rank) {
    if (row.steps[rank].in_row) steps[count++] = &row.steps[rank];
  }
  bool sound = true;
  for (std::int64_t tick = row.inside.begin; tick < row.inside.end; ++tick) {
    double best = row.sums[tick];
    for (std::size_t i = 0; i < count; ++i) {
      const TableStep<double>& step = *steps[i];
      best = std::min(
          best, row.sums[tick + step.from] + (step.weight * row.values[0][tick] + step.penalty));
    }
    row.sums[tick] = best;
    sound &= best > -wall<double>();
  }
  return sound;
}

}  // namespace

bool sum_in_vectors(const Problem& problem, const TableRow<double>& row, Cell first,
                    std::int64_t ticks) {
  const auto kernel = GRIDSOLVE_KERNEL(sum_table_row);
  const bool starts_only = problem.is_start({first.row, 1});
  const bool in_row = problem.comes_along_row && !starts_only;
  bool sound =
      kernel(row, problem.sign, false, row.sums, problem.comes_along_row ? nullptr : row.choices);
  std::fill(row.sums, row.sums + row.inside.begin, wall<double>());
  std::fill(row.sums + row.inside.end, row.sums + ticks, wall<double>());
  for (std::int64_t tick = row.inside.begin;
       tick < row.inside.end && problem.is_start({first.row, first.column + tick}); ++tick) {
    row.sums[tick] = row.values[0][tick] * problem.sign;
  }
  if (in_row) sound &= take_steps_in_row(row);
  if (in_row && row.choices != nullptr) {
    // Now that the row's sums are known, vectors can tell which step gave each.
    std::array<double, max_table_ticks> same_sums;
    kernel(row, problem.sign, true, same_sums.data(), row.choices);
  }
  return sound;
}

template <class Sum>
void sum_cell_by_cell(const Problem& problem, const TableRow<Sum>& row, Cell first,
                      std::int64_t ticks, bool has_walls, Findings* findings) {
  std::fill_n(row.sums, ticks, wall<Sum>());
  Ranks ranks;
  const bool plain =
      std::is_same_v<Sum, Wide> && problem.adjacent && !problem.weighted && !problem.accumulated;
  if (!plain) {
    choose_among_any(problem, row, first, has_walls, ranks);
  } else if constexpr (std::is_same_v<Sum, Wide>) {
    (row.step_count == 2 ? choose_among_plain<2> : choose_among_plain<3>)(row, problem.sign < 0,
                                                                          ranks);
  }
  if (row.choices != nullptr) record_ranks(problem, row, ranks);
  if (findings == nullptr) return;
  Findings found = *findings;
  for (std::int64_t tick = row.inside.begin; tick < row.inside.end; ++tick) {
    if (ranks[tick] != unreached)
      found.note({first.row, first.column + tick}, row.sums[tick], problem.sign);
  }
  *findings = found;
}

template void sum_cell_by_cell(const Problem&, const TableRow<double>&, Cell, std::int64_t, bool,
                               Findings*);
template void sum_cell_by_cell(const Problem&, const TableRow<Wide>&, Cell, std::int64_t, bool,
                               Findings*);

}  // namespace gridsolve::route
