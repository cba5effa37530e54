#include "route/sweep/row_sweeper.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "route/sweep/table_row.hpp"

namespace gridsolve::route {
namespace {

std::int64_t history_of(const Problem& problem) {
  std::int64_t ticks = 1;
  for (const Step& step : problem.steps) ticks = std::max(ticks, tick_of(problem, step.back));
  return ticks;
}

EdgeSizes table_edges(const Problem& problem) {
  const std::int64_t layers = std::max<std::int64_t>(problem.reach.row, 1);
  return {layers, (layers + strip_rows) * history_of(problem)};
}

/// The columns of a row that some step counts. A step may pass just outside the window.
Range counted_columns(const Problem& problem, std::int64_t row) {
  if (row < 0) return {};
  Range columns = problem.columns_of(row);
  if (problem.passed_reach == Cell{}) return columns;
  for (std::int64_t lower = row; lower <= row + problem.passed_reach.row && lower < problem.rows;
       ++lower) {
    const Range landings = problem.columns_of(lower);
    columns = {std::min(columns.begin, landings.begin - problem.passed_reach.column),
               std::max(columns.end, landings.end)};
  }
  return columns.within({0, problem.columns});
}

}  // namespace

template <class Sum>
RowSweeper<Sum>::RowSweeper(const Problem& swept, const Costs& costs, Findings* findings)
    : Sweeper<Sum>(swept, table_edges(swept), costs.time_per_cell() + swept.step_count() / 2),
      costs_(costs),
      findings_(findings),
      history_(history_of(swept)),
      table_stride_(round_up(history_, padding) + max_table_ticks) {
  const auto signed_number = [&](double number) { return static_cast<Sum>(number * problem.sign); };
  for (const Step& step : problem.steps) {
    TableStep<Sum>& flat = steps_.emplace_back();
    flat.from = -(step.back.row * table_stride_ + tick_of(problem, step.back));
    flat.in_row = step.back.row == 0;
    flat.weight = signed_number(step.weight);
    flat.penalty = signed_number(step.penalty);
    flat.passed_count = step.passed_count;
    for (int i = 0; i < step.passed_count; ++i) {
      flat.passed_at[i] = step.passed[i].back;
      flat.passed_weights[i] = signed_number(step.passed[i].weight);
    }
  }
}

template <class Sum>
bool RowSweeper<Sum>::run(const Sweep<Sum>& sweep, Sum* state) const {
  constexpr std::int64_t value_stride = max_table_ticks + 3 * padding;
  ValueRows values;
  const std::int64_t table_size = (edges.layers + strip_rows) * table_stride_;
  const std::unique_ptr<Sum[]> memory(new Sum[padding + table_size + values.size() * value_stride]);
  Sum* const first = first_aligned(memory.get());
  for (std::size_t i = 0; i < values.size(); ++i)
    values[i] = first + table_size + i * value_stride + 2 * padding;
  Sum* const table = first + (edges.layers + 1) * table_stride_ - max_table_ticks;
  bool sound = true;
  for (std::int64_t tick = sweep.ticks.begin; tick < sweep.ticks.end; tick += max_table_ticks) {
    const Range ticks = sweep.ticks.within({tick, tick + max_table_ticks});
    sound &= sweep_part(sweep.part(problem, ticks), state, table, values);
  }
  return sound;
}

/// `table` points at the strip's first row and the part's first tick. Above it lie the layers of
/// slots, and to its left the state.
template <class Sum>
bool RowSweeper<Sum>::sweep_part(const Sweep<Sum>& part, Sum* state, Sum* table,
                                 ValueRows values) const {
  const std::int64_t rows = part.rows.size();
  const std::int64_t ticks = part.ticks.size();
  const std::int64_t slot_lead = slot_of(problem, {0, 0});
  const auto sums_of = [&](std::int64_t i) { return table + i * table_stride_; };
  const auto state_of = [&](std::int64_t i) { return state + (edges.layers + i) * history_; };
  for (std::int64_t i = -edges.layers; i < rows; ++i)
    std::copy_n(state_of(i), history_, sums_of(i) - history_);
  for (std::int64_t layer = 0; layer < edges.layers; ++layer) {
    sums_of(-1 - layer)[ticks - 1] = wall<Sum>();  // Slots that lead by a tick leave this one out.
    std::copy_n(part.slots + layer * part.layer_stride, ticks, sums_of(-1 - layer) - slot_lead);
  }

  bool sound = true;
  for (std::int64_t i = -problem.passed_reach.row; i < rows; ++i) {
    const std::int64_t row = part.rows.begin + i;
    const Range columns = part.ticks.shifted(-tick_of(problem, {row, 0}));
    values = {values[2], values[0], values[1]};
    sound &= read_values(row, columns, values[0]);
    if (i < 0) continue;
    const Range inside = problem.columns_of(row).within(columns).shifted(-columns.begin);
    const Cell first{row, columns.begin};
    const TableRow<Sum> task{steps_.data(),
                             problem.step_count(),
                             values,
                             sums_of(i),
                             inside,
                             part.choices,
                             static_cast<int>(i),
                             costs_.upcoming({row + 2, columns.begin})};
    if (inside.empty()) {
      std::fill_n(task.sums, ticks, wall<Sum>());
    } else if (std::is_same_v<Sum, Wide> || findings_ != nullptr) {
      sum_cell_by_cell(problem, task, first, ticks, !costs_.from_series(), findings_);
    } else if constexpr (std::is_same_v<Sum, double>) {
      sound &= sum_in_vectors(problem, task, first, ticks);
    }
  }

  for (std::int64_t layer = 0; layer < edges.layers; ++layer) {
    std::copy_n(sums_of(rows - 1 - layer) - slot_lead, ticks,
                part.slots + layer * part.layer_stride);
  }
  for (std::int64_t i = -edges.layers; i < rows; ++i)
    std::copy_n(sums_of(i) + ticks - history_, history_, state_of(i));
  return sound;
}

/// Reads the `columns` of a row, and those before them that steps pass through. Vectors also
/// compute cells that nothing counts, so those get zeros. Outside the window, a value that is not
/// sound is no error, and counts as a wall. Returns false for an integer there that is too large.
template <class Sum>
bool RowSweeper<Sum>::read_values(std::int64_t row, Range columns, Sum* values) const {
  const Range wanted{columns.begin - problem.passed_reach.column, columns.end};
  const Range inside = row < 0 ? Range{} : problem.columns_of(row).within(wanted);
  const Range read =
      inside.size() == wanted.size() ? wanted : counted_columns(problem, row).within(wanted);
  if (!read.empty()) {
    const RowPart<Sum> part{
        static_cast<std::ptrdiff_t>(row), static_cast<std::ptrdiff_t>(read.begin),
        static_cast<std::ptrdiff_t>(read.size()), values + (read.begin - columns.begin)};
    costs_.read(RowParts<Sum>{&part, 1});
  }
  const auto for_values_outside = [&](Range kept, Range all, const auto& change) {
    for (const Range side : {Range{all.begin, kept.begin}, Range{kept.end, all.end}}) {
      const Range places = side.within(all).shifted(-columns.begin);
      for (std::int64_t place = places.begin; place < places.end; ++place) change(values[place]);
    }
  };
  for_values_outside(read, wanted, [](Sum& value) { value = 0; });
  bool sound = true;
  for_values_outside(inside, read, [&](Sum& value) {
    if (value * problem.sign > -wall<Sum>()) return;
    value = wall<Sum>() * problem.sign;
    sound &= !costs_.exact();
  });
  return sound;
}

template class RowSweeper<double>;
template class RowSweeper<Wide>;

}  // namespace gridsolve::route
