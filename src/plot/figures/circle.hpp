#pragma once

#include <optional>
#include <string>

#include "gridsolve/circle.hpp"
#include "io/reports/circle.hpp"
#include "plot/figure.hpp"

namespace gridsolve::plot {

/// The most cells whose distance map a figure computes, at 4 bytes each.
inline constexpr std::uint64_t max_distance_figure_cells = std::uint64_t{1} << 31;

/// What to draw the circles on, in place of the mask. At most one is set.
struct CircleGround {
  std::optional<Picture> picture = {};
  bool distances = false;
};

/// Circles on their cells, which are a `BitMask` or a grid of labels. `options` are those that
/// found them.
[[nodiscard]] Figure circle_figure(const std::string& title, MaskView cells,
                                   const CircleOptions& options, const io::CircleReport& report,
                                   const CircleGround& ground = {});

}  // namespace gridsolve::plot
