#include <algorithm>
#include <mutex>

#include "circle/packing.hpp"
#include "circle/region_packing.hpp"
#include "circle/row_transform.hpp"
#include "core/parallel.hpp"
#include "gridsolve/circle.hpp"

namespace gridsolve {
namespace circle {
namespace {

constexpr double finding_share = 0.25;

/// The largest disc of every region, in one pass over the distance transform's rows.
std::vector<Candidate> largest_of_each(const Regions& regions, const CircleOptions& options,
                                       const Metric& metric, const Execution& execution) {
  const int sites = regions.columns + (options.model == CircleModel::corner ? 1 : 0);
  std::vector<Candidate> best(regions.labels.size());
  std::mutex best_mutex;
  transform_rows(regions, options, metric, execution, [&](int row, const RowView& distances) {
    // A free corner belongs to the cell below and to the right of it, where there is one.
    const RunRange runs = regions.row(std::min(row, regions.rows - 1));
    std::vector<RunPeak> peaks;
    peaks.reserve(runs.last - runs.first);
    const auto find = GRIDSOLVE_KERNEL(find_peak);
    for (const Run& run : runs) {
      peaks.push_back(find(distances, run.begin, run.end == regions.columns ? sites : run.end));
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

template <class FindRegions>
std::vector<RegionCircles> circles_by_region(MaskView mask, const CircleOptions& options,
                                             const std::optional<Packing>& packing,
                                             const FindRegions& find_regions) {
  if (packing) check_packing(*packing, options.model);
  check_shape(mask.rows(), mask.columns(), options.border);
  const Metric metric = make_metric(options.pixel_size);
  const Regions regions = find_regions(execution_step(options.execution, 0, finding_share));
  const Execution execution = execution_step(options.execution, finding_share, 1);
  std::vector<RegionCircles> results;
  results.reserve(regions.labels.size());
  for (const std::int64_t label : regions.labels) results.push_back({label, {}});
  const auto add = [&](std::size_t region, const Candidate& disc) {
    if (disc.rank > 0)
      results[region].circles.push_back(make_circle(disc.x, disc.y, disc.squared, metric));
  };
  if (packing || options.model == CircleModel::exact) {
    const auto discs = pack_regions(regions, packing.value_or(Packing{1}), options, execution);
    for (std::size_t region = 0; region < discs.size(); ++region) {
      for (const Candidate& disc : discs[region]) add(region, disc);
    }
  } else {
    const std::vector<Candidate> discs = largest_of_each(regions, options, metric, execution);
    for (std::size_t region = 0; region < discs.size(); ++region) add(region, discs[region]);
  }
  return results;
}

}  // namespace
}  // namespace circle

std::vector<RegionCircles> circles_by_label(const GridView& labels, const CircleOptions& options,
                                            const std::optional<Packing>& packing) {
  return circle::circles_by_region(labels, options, packing, [&](const Execution& execution) {
    return circle::find_labels(labels, execution);
  });
}

std::vector<RegionCircles> circles_by_component(MaskView mask, const CircleOptions& options,
                                                const std::optional<Packing>& packing) {
  return circle::circles_by_region(mask, options, packing, [&](const Execution& execution) {
    return circle::find_components(mask, execution);
  });
}

}  // namespace gridsolve
