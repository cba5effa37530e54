#pragma once

#include <string>
#include <vector>

#include "gridsolve/route.hpp"
#include "route/model/range.hpp"
#include "route/model/rules.hpp"

namespace gridsolve::route {

/// The values of column - row that `band` allows in a matrix of this size.
[[nodiscard]] Range band_diagonals(std::size_t rows, std::size_t columns, const Band& band);

/// A window that is no band.
struct ListedWindow {
  /// The columns of each row. A named window can leave a row empty.
  std::vector<Range> rows;
  /// If a named window does not suit the matrix's shape, the shapes that it suits.
  std::string advice;
};

/// Throws `Error` for ranges that do not fit the matrix, or that leave a gap.
[[nodiscard]] ListedWindow list_window(const RouteWindow& window, const Rules& rules,
                                       std::int64_t rows, std::int64_t columns);

}  // namespace gridsolve::route
