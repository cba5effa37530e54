#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "route/model/steps.hpp"

namespace gridsolve::route {

/// Each list of names is in the order of its enumeration.
inline constexpr std::array<std::string_view, 4> mode_names{"manhattan", "dtw", "monotonic",
                                                            "seam"};
inline constexpr std::array<std::string_view, 4> origin_names{"up", "left", "diagonal", "up-right"};

/// How many rows up and how many columns left of a cell an origin lies.
[[nodiscard]] constexpr Cell offset_of(Origin origin) {
  return {origin == Origin::left ? 0 : 1,
          origin == Origin::up ? 0 : (origin == Origin::up_right ? -1 : 1)};
}

/// What a total is divided by.
enum class Divisor { none, rows, rows_and_columns };

/// Where the values of the cells come from. The defaults depend on it.
enum class Source { matrix, series };

/// What the options ask for, checked and with the defaults filled in.
struct Rules {
  /// In the order in which they win a tie.
  std::vector<Step> steps;
  /// The solver always minimises `sign` x value. Rounding is symmetric, so no bit changes.
  int sign = 1;
  bool accumulated = false;
  bool open_begin = false;
  bool open_end = false;
  bool counts_durations = false;
  /// Whether the open begin is a row of zero sums above the first, from which any step may start.
  bool starts_above = false;
  Divisor divisor = Divisor::none;

  // The rest follows from the steps.

  /// The most rows, and the most columns, that a step crosses.
  Cell reach = {};
  /// The same for the cells that a step passes through.
  Cell passed_reach = {};
  bool comes_along_row = false;
  double heaviest_weight = 1;
  double largest_penalty = 0;
  /// Whether all weights and penalties are whole numbers.
  bool whole_weights = true;
  /// Whether some step has a penalty or a weight other than 1.
  bool weighted = false;
  /// The same, not counting the weight of a diagonal step.
  bool priced = false;
  /// Whether the steps are those of a mode, apart from their order and prices. Those have kernels
  /// of their own.
  bool adjacent = false;

  [[nodiscard]] int step_count() const { return static_cast<int>(steps.size()); }

  /// The place in `steps` of the step from `origin`, or `step_count()` if there is none.
  [[nodiscard]] int rank_of(Origin origin) const {
    int rank = 0;
    while (rank < step_count() && !(steps[rank].back == offset_of(origin))) ++rank;
    return rank;
  }
  [[nodiscard]] bool comes_from(Origin origin) const { return rank_of(origin) < step_count(); }
};

/// The only function that reads `RouteMode`. Throws `Error` for options that exclude each other.
[[nodiscard]] Rules make_rules(const RouteOptions& options, Source source);

}  // namespace gridsolve::route
