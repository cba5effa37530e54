#pragma once

#include <algorithm>
#include <optional>

#include "gridsolve/route.hpp"
#include "route/model/window.hpp"

namespace gridsolve::series {

using OptionalBand = std::optional<Band>;

/// The values of column - row that `band` allows between series of these lengths.
[[nodiscard]] inline route::Range band_of(const OptionalBand& band, std::int64_t rows,
                                          std::int64_t columns) {
  return route::band_diagonals(static_cast<std::size_t>(rows), static_cast<std::size_t>(columns),
                               band ? *band : Band(max_route_side));
}

/// The values that it allows for any number of columns among `lengths`.
[[nodiscard]] inline route::Range widest_band(const OptionalBand& band, std::int64_t rows,
                                              route::Range lengths) {
  // The longest has the widest margin, and the shortest lags most.
  const route::Range to_longest = band_of(band, rows, lengths.end - 1);
  const std::int64_t margin = std::min<std::int64_t>(0, lengths.end - 1 - rows) - to_longest.begin;
  return {std::min<std::int64_t>(0, lengths.begin - rows) - margin, to_longest.end};
}

}  // namespace gridsolve::series
