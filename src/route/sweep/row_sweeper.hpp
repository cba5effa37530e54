#pragma once

#include <vector>

#include "route/costs/costs.hpp"

namespace gridsolve::route {

/// The sweeper for any steps. It fills a small table of sums, a row at a time.
///
/// Doubles go in vectors. It goes cell by cell for `Wide` sums, and where it is given `findings` to
/// note what it meets. Only one thread may then sweep, and the values must be sound.
template <class Sum>
class RowSweeper final : public Sweeper<Sum> {
 public:
  RowSweeper(const Problem& swept, const Costs& costs, Findings* findings = nullptr);

  bool run(const Sweep<Sum>& sweep, Sum* state) const override;

  using Sweeper<Sum>::problem;
  using Sweeper<Sum>::edges;

 private:
  /// Rows of values. A step needs that of the cell it enters, and at most `max_passed` above.
  using ValueRows = std::array<Sum*, 1 + max_passed>;

  bool sweep_part(const Sweep<Sum>& part, Sum* state, Sum* table, ValueRows values) const;
  bool read_values(std::int64_t row, Range columns, Sum* values) const;

  const Costs& costs_;
  Findings* findings_;
  /// How many ticks back a step can start. The state is that many sums of each row of the table.
  std::int64_t history_;
  std::int64_t table_stride_;
  std::vector<TableStep<Sum>> steps_;
};

extern template class RowSweeper<double>;
extern template class RowSweeper<Wide>;

}  // namespace gridsolve::route
