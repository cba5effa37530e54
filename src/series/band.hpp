#pragma once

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

}  // namespace gridsolve::series
