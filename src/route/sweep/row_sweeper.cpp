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
  if (!problem.passes_cells) return columns;
  for (std::int64_t lower = row; lower <= row + max_passed && lower < problem.rows; ++lower) {
    const Range landings = problem.columns_of(lower);
    columns = {std::min(columns.begin, landings.begin - max_passed),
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
      table_stride_(round_up(history_, padding) + ValueBuffer<Sum>::max_ticks),
      margin_(swept.passes_cells ? Cell{max_passed, ValueBuffer<Sum>::spare_ticks} : Cell{}) {
  const auto signed_number = [&](double number) { return static_cast<Sum>(number * problem.sign); };
  for (const Step& step : problem.steps) {
    TableStep<Sum>& flat = steps_.emplace_back();
    flat.from = -(step.back.row * table_stride_ + tick_of(problem, step.back));
    flat.in_row = step.back.row == 0;
    flat.weight = signed_number(step.weight);
    flat.penalty = signed_number(step.penalty);
    flat.passed_count = step.passed_count;
    for (int i = 0; i < step.passed_count; ++i) {
      const Cell back = step.passed[i].back;
      flat.passed_at[i] = -(back.row * ValueBuffer<Sum>::row_room + back.column);
      flat.passed_weights[i] = signed_number(step.passed[i].weight);
    }
  }
}

template <class Sum>
bool RowSweeper<Sum>::run(const Sweep<Sum>& sweep, Sum* state) const {
  ValueBuffer<Sum> buffer(problem, costs_);
  const std::unique_ptr<Sum[]> memory(
      new Sum[(edges.layers + strip_rows) * table_stride_ + padding]);
  Sum* const table =
      first_aligned(memory.get()) + (edges.layers + 1) * table_stride_ - buffer.max_ticks;
  bool sound = true;
  for (std::int64_t tick = sweep.ticks.begin; tick < sweep.ticks.end; tick += buffer.max_ticks) {
    const Range ticks = sweep.ticks.within({tick, tick + buffer.max_ticks});
    sound &= sweep_part(sweep.part(problem, ticks), state, table, buffer);
  }
  return sound;
}

/// `table` points at the strip's first row and the part's first tick. Above it lie the layers of
/// slots, and to its left the state.
template <class Sum>
bool RowSweeper<Sum>::sweep_part(const Sweep<Sum>& part, Sum* state, Sum* table,
                                 ValueBuffer<Sum>& buffer) const {
  const std::int64_t rows = part.rows.size();
  const std::int64_t ticks = part.ticks.size();
  const std::int64_t slot_lead = slot_of(problem, {0, 0});
  const auto sums_of = [&](std::int64_t i) { return table + i * table_stride_; };
  const auto state_of = [&](std::int64_t i) { return state + (edges.layers + i) * history_; };
  for (std::int64_t i = -edges.layers; i < rows; ++i) {
    for (std::int64_t k = 0; k < history_; ++k) sums_of(i)[k - history_] = state_of(i)[k];
  }
  for (std::int64_t layer = 0; layer < edges.layers; ++layer) {
    sums_of(-1 - layer)[ticks - 1] = wall<Sum>();  // Slots that lead by a tick leave this one out.
    std::copy_n(part.slots + layer * part.layer_stride, ticks, sums_of(-1 - layer) - slot_lead);
  }

  bool sound = read_values(part, buffer);
  for (std::int64_t i = 0; i < rows; ++i) {
    const Cell first{part.rows.begin + i,
                     part.ticks.begin - tick_of(problem, {part.rows.begin + i, 0})};
    const Range inside = problem.columns_of(first.row).shifted(-first.column).within({0, ticks});
    const TableRow<Sum> row{steps_.data(),
                            problem.step_count(),
                            buffer.data() + (margin_.row + i) * buffer.stride() + margin_.column,
                            sums_of(i),
                            inside,
                            part.choices,
                            static_cast<int>(i)};
    if (inside.empty()) {
      std::fill_n(row.sums, ticks, wall<Sum>());
    } else if (std::is_same_v<Sum, Wide> || findings_ != nullptr) {
      sum_cell_by_cell(problem, row, first, ticks, !costs_.from_series(), findings_);
    } else if constexpr (std::is_same_v<Sum, double>) {
      sound &= sum_in_vectors(problem, row, first, ticks);
    }
  }

  for (std::int64_t layer = 0; layer < edges.layers; ++layer) {
    std::copy_n(sums_of(rows - 1 - layer) - slot_lead, ticks,
                part.slots + layer * part.layer_stride);
  }
  for (std::int64_t i = -edges.layers; i < rows; ++i) {
    for (std::int64_t k = 0; k < history_; ++k) state_of(i)[k] = sums_of(i)[ticks + k - history_];
  }
  return sound;
}

/// Vectors also compute cells that nothing counts, so those get zeros. Outside the window, a value
/// that is not sound is no error, and counts as a wall. Returns false for an integer too large.
template <class Sum>
bool RowSweeper<Sum>::read_values(const Sweep<Sum>& part, ValueBuffer<Sum>& buffer) const {
  const Range rows{part.rows.begin - margin_.row, part.rows.end};
  const Range ticks{part.ticks.begin - margin_.column, part.ticks.end};
  std::array<Range, strip_rows + max_passed> counted;
  buffer.fill(rows, ticks, [&](std::int64_t row) {
    return counted[row - rows.begin] = counted_columns(problem, row);
  });
  bool sound = true;
  if constexpr (std::is_same_v<Sum, double>) {
    for (std::int64_t row = rows.begin; row < rows.end; ++row) {
      const Range columns = ticks.shifted(-tick_of(problem, {row, 0}));
      double* const values = buffer.data() + (row - rows.begin) * buffer.stride();
      const auto for_columns_outside = [&](Range kept, const auto& change) {
        for (const Range outside :
             {Range{columns.begin, kept.begin}, Range{kept.end, columns.end}}) {
          const Range places = outside.within(columns).shifted(-columns.begin);
          for (std::int64_t place = places.begin; place < places.end; ++place)
            change(values[place]);
        }
      };
      for_columns_outside(counted[row - rows.begin], [](double& value) { value = 0; });
      if (!problem.passes_cells || row < 0) continue;
      for_columns_outside(problem.columns_of(row), [&](double& value) {
        if (value * problem.sign > -wall<double>()) return;
        value = wall<double>() * problem.sign;
        sound &= !costs_.exact();
      });
    }
  }
  return sound;
}

template class RowSweeper<double>;
template class RowSweeper<Wide>;

}  // namespace gridsolve::route
