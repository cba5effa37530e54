#pragma once

#include <array>

#include "route/costs/costs.hpp"
#include "route/kernels/kernels.hpp"

// A sweeper carries a strip through some ticks. `State` is what the strip remembers in between.

namespace gridsolve::route {

/// Sweeps in vectors of doubles.
struct VectorSweeper {
  using Sum = double;
  using State = StripSums;

  const Problem& problem;
  const Costs& costs;

  /// The state before a strip's first tick.
  [[nodiscard]] static State walls();

  /// Returns false if a sum may have been NaN or the winning infinity.
  bool run(const Sweep<Sum>& sweep, State& state) const;
};

/// Sweeps a cell at a time: for integers that doubles cannot hold, and to find what went wrong.
template <class Number>
struct ScalarSweeper {
  using Sum = Number;
  /// How many ticks back an origin can lie.
  static constexpr int history = 2;
  /// The latest sums of the row above, then those of each row of the strip.
  using State = std::array<std::array<Sum, history>, 1 + strip_rows>;

  const Problem& problem;
  const Costs& costs;
  /// Null, or where to note what the sweep meets. Only one thread may then sweep.
  Findings* findings = nullptr;

  [[nodiscard]] static State walls();

  /// Always returns true. The values hold neither NaN nor the winning infinity.
  bool run(const Sweep<Sum>& sweep, State& state) const;
};

extern template struct ScalarSweeper<double>;
extern template struct ScalarSweeper<Wide>;

/// Writes the sums of the first row to their slots, which hold walls.
/// Returns false if a value or a sum is NaN or the winning infinity.
template <class Sum>
bool sum_first_row(const Problem& problem, const Costs& costs, Sum* slots, Findings& findings);

}  // namespace gridsolve::route
