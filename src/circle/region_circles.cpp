#include <algorithm>
#include <mutex>

#include "circle/packing/packing.hpp"
#include "circle/regions/scattered_gaps.hpp"
#include "core/parallel.hpp"
#include "distance/pass/row_transform.hpp"
#include "gridsolve/circle.hpp"

namespace gridsolve {
namespace circle {
namespace {

using distance::Regions, distance::RowView, distance::Run, distance::RunPeak, distance::RunRange;

constexpr double finding_share = 0.25;
constexpr double mapping_share = 0.4;
/// The pass over the distance map holds up to 32 bytes a column, so wider masks go without it.
constexpr int widest_mapped = 1 << 20;

/// The largest disc of every region, in one pass over the distance transform's rows.
std::vector<Candidate> largest_of_each(const Regions& regions, const CircleOptions& options,
                                       const Spacing& spacing, const Execution& execution) {
  const int sites = regions.stack.columns + (options.model == CircleModel::corner ? 1 : 0);
  std::vector<Candidate> best(regions.labels.size());
  std::mutex best_mutex;
  transform_rows(regions, options, spacing, execution, [&](int row, const RowView& distances) {
    // A free corner belongs to the cell below and to the right of it, where there is one.
    const RunRange runs = regions.row(std::min(row, regions.stack.layers - 1));
    std::vector<RunPeak> peaks;
    peaks.reserve(runs.last - runs.first);
    const auto find = distance::peak_finder();
    for (const Run& run : runs) {
      peaks.push_back(
          find(distances, run.begin, run.end == regions.stack.columns ? sites : run.end));
    }
    const std::lock_guard lock(best_mutex);
    const Run* run = runs.first;
    for (const RunPeak& peak : peaks) {
      const Candidate disc{peak.squared, peak.squared, 1.0 * peak.column, 1.0 * row};
      if (disc.beats(best[run->region])) best[run->region] = disc;
      ++run;
    }
  });
  return best;
}

/// Each region's greedy packing, found by cutting it out of the mask.
std::vector<std::vector<Candidate>> pack_each(const Regions& regions, const Packing& packing,
                                              const CircleOptions& options, const Spacing& spacing,
                                              const Execution& execution) {
  const Shapes shapes(regions);
  std::vector<std::vector<Candidate>> discs(regions.labels.size());
  std::vector<bool> compact(discs.size());
  for (std::size_t region = 0; region < discs.size(); ++region) {
    compact[region] = is_compact(shapes.of(region));
  }
  // A cell's radius in `pixel` bounds that of each of its points in `exact`.
  CircleOptions bounding = options;
  if (options.model == CircleModel::exact) bounding.model = CircleModel::pixel;
  std::vector<Candidate> largest;
  if (std::find(compact.begin(), compact.end(), false) != compact.end()) {
    largest =
        largest_of_each(regions, bounding, spacing, execution_step(execution, 0, mapping_share));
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
      discs[region] = {largest[region]};
    } else if (largest[region].rank > 0) {
      if (options.model == CircleModel::exact) check_exact_count(packing, spacing, area_of(shape));
      ScatteredGaps gaps(shape, largest[region].squared, regions.stack, options);
      discs[region] = packing.count == 1 && !packing.min_radius
                          ? std::vector{gaps.find_largest(within)}
                          : pack_greedily(gaps, packing, spacing, within);
    }
  });
  return discs;
}

template <class FindRegions>
std::vector<RegionCircles> circles_by_region(MaskView mask, const CircleOptions& options,
                                             const std::optional<Packing>& packing,
                                             const FindRegions& find_regions) {
  if (packing) check_packing(*packing, options.model);
  distance::check_shape(mask.rows(), mask.columns(), options.border);
  const Spacing spacing = distance::make_spacing(options.pixel_size);
  const Regions regions = find_regions(execution_step(options.execution, 0, finding_share));
  const Execution execution = execution_step(options.execution, finding_share, 1);
  std::vector<RegionCircles> results;
  results.reserve(regions.labels.size());
  for (const std::int64_t label : regions.labels) results.push_back({label, {}});
  const auto add = [&](std::size_t region, const Candidate& disc) {
    if (disc.rank > 0)
      results[region].circles.push_back(make_circle(disc.x, disc.y, disc.squared, spacing));
  };
  if (packing || options.model == CircleModel::exact || regions.stack.columns > widest_mapped) {
    const auto discs =
        pack_each(regions, packing.value_or(Packing{1}), options, spacing, execution);
    for (std::size_t region = 0; region < discs.size(); ++region) {
      for (const Candidate& disc : discs[region]) add(region, disc);
    }
  } else {
    const std::vector<Candidate> discs = largest_of_each(regions, options, spacing, execution);
    for (std::size_t region = 0; region < discs.size(); ++region) add(region, discs[region]);
  }
  return results;
}

}  // namespace
}  // namespace circle

std::vector<RegionCircles> circles_by_label(const GridView& labels, const CircleOptions& options,
                                            const std::optional<Packing>& packing) {
  return circle::circles_by_region(labels, options, packing, [&](const Execution& execution) {
    return distance::find_labels(labels, options.background, execution);
  });
}

std::vector<RegionCircles> circles_by_component(MaskView mask, const CircleOptions& options,
                                                const std::optional<Packing>& packing) {
  return circle::circles_by_region(mask, options, packing, [&](const Execution& execution) {
    return distance::find_components(mask, distance::stack_of(mask), execution);
  });
}

}  // namespace gridsolve
