#include "route/costs/costs.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>

#include "core/elements.hpp"
#include "core/parallel.hpp"

namespace gridsolve::route {
namespace {

/// The largest magnitude of a cell for which every sum is exact in a double, with a bit to spare.
double exact_limit(const Problem& problem) {
  constexpr double largest_sum = 0x1p52;
  if (problem.accumulated) return largest_sum;
  const auto longest_route = static_cast<double>(problem.rows + problem.columns);
  return (largest_sum / longest_route - problem.largest_penalty) / problem.heaviest_weight;
}

[[noreturn]] void refuse_value(const Problem& problem, Cell cell, double value) {
  const char* wall_name = problem.sign > 0 ? "inf" : "-inf";
  if (std::isnan(value)) {
    throw Error(
        fmt::format("the cell at row {}, column {} is NaN; give it a number, or {} for a wall",
                    cell.row, cell.column, wall_name));
  }
  throw Error(fmt::format(
      "the cell at row {}, column {} is {}, which no {} sum can beat; give it a number, or {} for "
      "a wall",
      cell.row, cell.column, value, problem.sign > 0 ? "smallest" : "largest", wall_name));
}

}  // namespace

Costs::Costs(const Problem& problem, const GridView& values, std::int64_t first_row)
    : values_(values),
      first_row_(first_row),
      exact_(!is_floating(values.type) && problem.whole_weights) {
  if (exact_) integer_limit_ = exact_limit(problem);
}

void Costs::read(const RowParts<double>& parts) const {
  if (series_ != nullptr) return GRIDSOLVE_KERNEL(pair_costs)(*series_, parts);
  GRIDSOLVE_KERNEL(convert_values)(values_, first_row_, integer_limit_, parts);
}

void Costs::read(const RowParts<Wide>& parts) const {
  visit_element_type(values_.type, [&, values = values_](auto zero) {
    if constexpr (std::is_integral_v<decltype(zero)>) {
      for (const RowPart<Wide> part : parts) {
        for (std::ptrdiff_t i = 0; i < part.count; ++i) {
          part.out[i] =
              Wide{element_at<decltype(zero)>(values, part.row - first_row_, part.column + i)};
        }
      }
    }
  });
}

Range Costs::ticks_in_place(const Problem& problem, Range rows, Range ticks) const {
  constexpr double int32_magnitude = 0x1p31;
  const bool loadable = is_floating(values_.type) ||
                        (values_.type == ElementType::int32 && integer_limit_ >= int32_magnitude);
  const bool loads_missing_rows = problem.skewed && rows.size() != strip_rows;
  if (series_ != nullptr || !loadable || loads_missing_rows) return {};
  const auto size = static_cast<std::int64_t>(element_size(values_.type));
  if (values_.column_stride != size) return {};

  // At the ends of a strip the kernel loads a few values from beside a row, and ignores them. Those
  // must be cells of other rows: a gap between rows is not ours to read. All counts are in values.
  const std::int64_t pitch = values_.row_stride / size;
  const bool has_gaps = std::abs(pitch) > problem.columns;
  const std::int64_t last_row_start = (static_cast<std::int64_t>(values_.rows) - 1) * pitch;
  const Range memory{std::min<std::int64_t>(0, last_row_start),
                     std::max<std::int64_t>(0, last_row_start) + problem.columns};
  for (const std::int64_t row : {rows.begin, rows.end - 1}) {
    const Range columns =
        has_gaps ? Range{0, problem.columns} : memory.shifted((first_row_ - row) * pitch);
    ticks = ticks.within(columns.shifted(tick_of(problem, {row, 0})));
  }
  return {round_up(ticks.begin, block_ticks), round_down(ticks.end, block_ticks)};
}

StripValues Costs::in_place(const Problem& problem, Range rows, std::int64_t tick) const {
  const std::int64_t column = tick - tick_of(problem, {rows.begin, 0});
  const std::int64_t offset =
      (rows.begin - first_row_) * values_.row_stride + column * values_.column_stride;
  const std::ptrdiff_t stride = values_.row_stride - problem.shear * values_.column_stride;
  const bool has_next_strip =
      rows.end + strip_rows < first_row_ + static_cast<std::int64_t>(values_.rows);
  return {static_cast<const char*>(values_.data) + offset, stride, values_.type,
          has_next_strip ? strip_rows * values_.row_stride : 0};
}

void Costs::check_values(const Problem& problem, const Execution& execution,
                         const Problem* skipped) const {
  if (series_ != nullptr || !is_floating(values_.type)) return;
  constexpr std::int64_t cells_per_share = 1 << 20;
  const std::int64_t share = divide_up(cells_per_share, problem.strip_columns);
  const auto find_unsound = GRIDSOLVE_KERNEL(find_unsound);
  parallel_for(
      divide_up(problem.rows, share), execution, [&](std::size_t index, unsigned /*worker*/) {
        const std::int64_t first = static_cast<std::int64_t>(index) * share;
        for (std::int64_t row = first; row < std::min(first + share, problem.rows); ++row) {
          const Range all = problem.columns_of(row);
          const Range gap = skipped != nullptr ? skipped->columns_of(row) : Range{all.end, all.end};
          for (const Range side : {Range{all.begin, gap.begin}, Range{gap.end, all.end}}) {
            const std::int64_t column = find_unsound(values_, row, side, problem.sign);
            if (column < side.end)
              refuse_value(problem, {row, column}, element_as_double(values_, row, column));
          }
        }
      });
}

}  // namespace gridsolve::route
