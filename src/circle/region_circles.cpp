#include <algorithm>

#include "circle/packing/packing.hpp"
#include "circle/regions/scattered_gaps.hpp"
#include "core/parallel.hpp"
#include "distance/balls/ball.hpp"
#include "gridsolve/circle.hpp"

namespace gridsolve {
namespace circle {
namespace {

using distance::Ball, distance::Input, distance::Regions;

constexpr double finding_share = 0.25;
constexpr double mapping_share = 0.4;
/// The pass over the distance map holds about 50 bytes a column, so wider masks go without it.
constexpr int widest_mapped = 1 << 20;

/// Each region's greedy packing, found by cutting it out of the mask.
std::vector<std::vector<Candidate>> pack_each(Input input, const Regions& regions,
                                              const Packing& packing, const CircleOptions& options,
                                              const Execution& execution) {
  const Spacing& spacing = input.spacing;
  const Shapes shapes(regions);
  std::vector<std::vector<Candidate>> discs(regions.labels.size());
  std::vector<bool> compact(discs.size());
  for (std::size_t region = 0; region < discs.size(); ++region) {
    compact[region] = is_compact(shapes.of(region));
  }
  // A cell's radius in `pixel` bounds that of each of its points in `exact`.
  if (options.model == CircleModel::exact) input.model = CircleModel::pixel;
  std::vector<Ball> largest;
  if (std::find(compact.begin(), compact.end(), false) != compact.end()) {
    largest = largest_of_each(input, regions, execution_step(execution, 0, mapping_share));
  }
  const Execution step = execution_step(execution, largest.empty() ? 0 : mapping_share, 1);
  parallel_for(discs.size(), step, [&](std::size_t region, unsigned worker) {
    // The caller's thread reports from within a region too, since one may be most of the work.
    const double done = static_cast<double>(region) / static_cast<double>(discs.size());
    const Execution within =
        worker == 0 ? execution_step(step, done, done) : Execution{step.threads};
    const Shape shape = shapes.of(region);
    if (compact[region]) {
      if (rough_bound(shape, regions.stack, options, spacing).rank == 0) return;
      const Cutout cutout = cut_out(shape, regions.stack, options, within);
      discs[region] = pack(cutout.lattice, packing, within);
      for (Candidate& disc : discs[region]) disc = cutout.in_mask(disc);
    } else if (options.model == CircleModel::pixel) {
      const Ball& ball = largest[region];
      discs[region] = {{ball.squared, ball.squared, 1.0 * ball.column, 1.0 * ball.layer}};
    } else if (largest[region].squared > 0) {
      if (options.model == CircleModel::exact) check_exact_count(packing, spacing, area_of(shape));
      ScatteredGaps gaps(shape, largest[region].squared, regions.stack, options);
      discs[region] = packing.count == 1 && !packing.min_radius
                          ? std::vector{gaps.find_largest(within)}
                          : pack_greedily(gaps, packing, spacing, within);
    }
  });
  return discs;
}

std::vector<RegionCircles> circles_by_region(MaskView mask, const CircleOptions& options,
                                             const std::optional<Packing>& packing,
                                             Regions (Input::*find)(const Execution&) const) {
  if (packing) check_packing(*packing, options.model);
  const Input input(mask, options);
  const Regions regions = (input.*find)(input.step(0, finding_share));
  const Execution execution = input.step(finding_share, 1);
  std::vector<RegionCircles> results;
  results.reserve(regions.labels.size());
  for (const std::int64_t label : regions.labels) results.push_back({label, {}});
  const auto add = [&](std::size_t region, const Circle& circle) {
    if (circle.radius > 0) results[region].circles.push_back(circle);
  };
  if (packing || options.model == CircleModel::exact || regions.stack.columns > widest_mapped) {
    const auto discs = pack_each(input, regions, packing.value_or(Packing{1}), options, execution);
    for (std::size_t region = 0; region < discs.size(); ++region) {
      for (const Candidate& disc : discs[region])
        add(region, make_circle(disc.x, disc.y, disc.squared, input.spacing));
    }
  } else {
    const std::vector<Ball> balls = largest_of_each(input, regions, execution);
    for (std::size_t region = 0; region < balls.size(); ++region)
      add(region, as_circle(balls[region], input.spacing));
  }
  return results;
}

}  // namespace
}  // namespace circle

std::vector<RegionCircles> circles_by_label(const GridView& labels, const CircleOptions& options,
                                            const std::optional<Packing>& packing) {
  return circle::circles_by_region(labels, options, packing, &distance::Input::labels);
}

std::vector<RegionCircles> circles_by_component(MaskView mask, const CircleOptions& options,
                                                const std::optional<Packing>& packing) {
  return circle::circles_by_region(mask, options, packing, &distance::Input::components);
}

}  // namespace gridsolve
