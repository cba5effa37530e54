#include <algorithm>
#include <cmath>

#include "core/parallel.hpp"
#include "distance/balls/ball.hpp"
#include "gridsolve/maps.hpp"

namespace gridsolve {
namespace distance {
namespace {

bool has_larger_neighbour(const Surroundings& around, int column, double above) {
  const auto has_larger = [&](const double* row) {
    return std::max({row[column - 1], row[column], row[column + 1]}) > above;
  };
  return has_larger(around.rows[1][1]) ||
         std::any_of(around.rows, around.rows + 3,
                     [&](const auto& rows) { return std::any_of(rows, rows + 3, has_larger); });
}

/// Sets the bits of the sites that lie strictly inside a ball.
void cover(const Ball& ball, Stack sites, const Spacing& spacing, BitMask& covered) {
  const double limit = ball.squared * spacing.shorter();
  const auto reach = [&](double squared, double step, int most) {
    return static_cast<int>(std::min<double>(std::sqrt(squared) / step + 1, most));
  };
  const int layers = reach(limit, spacing.z_step, sites.layers);
  const int lines = reach(limit, spacing.y_step, sites.lines);
  for (int z = std::max(-layers, -ball.layer); z <= std::min(layers, sites.layers - 1 - ball.layer);
       ++z) {
    for (int y = std::max(-lines, -ball.line); y <= std::min(lines, sites.lines - 1 - ball.line);
         ++y) {
      const double rest = limit - spacing.squared(0, y, z);
      if (rest <= 0) continue;
      int x = reach(rest, spacing.x_step, sites.columns);
      while (spacing.squared(x, y, z) >= limit) --x;
      set_bits(covered.row((ball.layer + z) * sites.lines + ball.line + y),
               std::max(ball.column - x, 0), std::min(ball.column + x + 1, sites.columns));
    }
  }
}

template <class Convert>
auto find_peaks(const Input& input, const PeakLimits& limits, const Convert& convert) {
  const Stack sites = input.sites();
  const Spacing& spacing = input.spacing;
  const double least = least_radius(limits.min_radius, spacing);
  const auto choose = [&](const Surroundings& around, std::vector<Ball>& balls) {
    const double larger = 1 / spacing.shorter();
    for (int column = 0; column < sites.columns; ++column) {
      const double squared = around.rows[1][1][column];
      if (squared > 0 && squared >= least * least &&
          !has_larger_neighbour(around, column, squared * larger)) {
        balls.push_back({squared, around.layer, around.line, column});
      }
    }
  };
  const std::vector<Ball> balls =
      choose_balls(field_of_mask(input, input.step(0, 0.1)), input.step(0.1, 0.8), choose);

  // No kept centre lies inside another kept ball, so only a few balls cover any one site.
  BitMask covered(sites.rows(), sites.columns);
  std::vector<decltype(convert(Ball{}, spacing))> peaks;
  const Execution dropping = input.step(0.8, 1);
  for (std::size_t index = 0; index < balls.size() && peaks.size() != limits.count; ++index) {
    const Ball& ball = balls[index];
    if (covered.is_free(ball.layer * sites.lines + ball.line, ball.column)) continue;
    peaks.push_back(convert(ball, spacing));
    if (peaks.size() != limits.count) cover(ball, sites, spacing, covered);
    if (peaks.size() % 256 == 0) report_progress(dropping, 1.0 * index / balls.size());
  }
  report_progress(dropping, 1);
  return peaks;
}

}  // namespace
}  // namespace distance

std::vector<Circle> clearance_peaks(MaskView mask, const PeakLimits& limits,
                                    const CircleOptions& options) {
  return distance::find_peaks({mask, options}, limits, distance::as_circle);
}

std::vector<Sphere> clearance_peaks(VolumeMaskView mask, const PeakLimits& limits,
                                    const SphereOptions& options) {
  return distance::find_peaks({mask, options}, limits, distance::as_sphere);
}

}  // namespace gridsolve
