#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "gridsolve/route.hpp"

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

/// One way to enter a cell: from `back` rows up and columns left, at `weight` times its value.
struct Step {
  Cell back;
  double weight = 1;
};

/// Where the values of the cells come from. The defaults depend on it.
enum class Source { matrix, series };

/// What the options ask for, checked and with the defaults filled in.
struct Rules {
  /// In the order in which they win a tie.
  std::vector<Step> steps;
  /// The solver always minimises `sign` x value. Rounding is symmetric, so no bit changes.
  int sign = 1;
  double heaviest_weight = 1;
  /// Whether some weight is not 1, and whether all are whole numbers.
  bool weighted = false;
  bool whole_weights = true;
  bool accumulated = false;
  bool open_begin = false;
  bool open_end = false;
  bool counts_durations = false;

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
