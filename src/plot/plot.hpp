#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "gridsolve/circle.hpp"
#include "gridsolve/mines/position.hpp"
#include "gridsolve/route.hpp"
#include "plot/picture.hpp"

// Pictures are about a thousand pixels across, whatever the size of the input.

namespace gridsolve::plot {

/// Circles over their mask: free cells are light and blocked ones dark.
[[nodiscard]] Picture circles_on_mask(const BitMask& mask, const std::vector<Circle>& circles,
                                      const CircleOptions& options);

/// Circles over a label image, with a tint for each label.
[[nodiscard]] Picture circles_on_labels(const GridView& labels, const std::vector<Circle>& circles,
                                        const CircleOptions& options);

/// A route over a heat map of its matrix. Walls and cells outside the band are grey.
[[nodiscard]] Picture route_on_matrix(const GridView& values, const Route& route,
                                      const RouteOptions& options);

/// The same over the costs of two series, with `a` along the left side and `b` along the top.
[[nodiscard]] Picture route_on_series(const GridView& a, const GridView& b, Metric metric,
                                      const Route& route, const RouteOptions& options);

struct MineOdds {
  /// Row after row; values at open cells are ignored.
  std::vector<double> probability;
  std::vector<Cell> safe;
  std::vector<Cell> mines;
  std::optional<Cell> best_move;
};

/// A position with each hidden cell's percentage, and its rows and columns counted from 1.
[[nodiscard]] Picture odds_on_position(const mines::Position& position, const MineOdds& odds);

}  // namespace gridsolve::plot
