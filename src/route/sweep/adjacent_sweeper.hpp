#pragma once

#include "route/costs/costs.hpp"

namespace gridsolve::route {

/// The fastest sweeper, for steps from adjacent cells. It keeps a strip's sums in registers.
class AdjacentSweeper final : public Sweeper<double> {
 public:
  AdjacentSweeper(const Problem& swept, const Costs& costs)
      : Sweeper(swept, {1, std::int64_t{2} * strip_rows}, costs.time_per_cell()), costs_(costs) {}

  bool run(const Sweep<double>& sweep, double* state) const override;

 private:
  const Costs& costs_;
};

/// Writes the sums of the first row to their slots, which hold walls. For adjacent steps only.
/// Returns false if a value or a sum is NaN or the winning infinity.
template <class Sum>
bool sum_first_row(const Problem& problem, const Costs& costs, Sum* slots, Findings& findings);

}  // namespace gridsolve::route
