#pragma once

#include "route/model/range.hpp"
#include "route/model/rules.hpp"

namespace gridsolve::route {

/// The values of column - row that `band` allows in a matrix of this size.
[[nodiscard]] Range band_diagonals(std::size_t rows, std::size_t columns, const Band& band);

/// The rules, and the cells that they apply to.
struct Problem : Rules {
  /// Throws `Error` for bad options, and for a matrix that is empty or too large.
  Problem(std::size_t height, std::size_t width, const RouteOptions& options, Source source);

  std::int64_t rows;
  std::int64_t columns;
  /// The values of column - row that are allowed.
  Range band;
  /// Whether a vector holds an anti-diagonal, as it must when a cell needs its left neighbour.
  bool skewed = comes_from(Origin::left);
  /// How many ticks each row runs behind the one above; see sweep/strips.hpp.
  int shear = skewed || comes_from(Origin::up_right) ? 1 : 0;

  /// The columns of a row that the route may use.
  [[nodiscard]] Range columns_of(std::int64_t row) const {
    return band.shifted(row).within({0, columns});
  }
};

/// The failure, if the shape alone leaves no route.
[[nodiscard]] std::optional<NoRoute> impassable_shape(const Problem& problem);

}  // namespace gridsolve::route
