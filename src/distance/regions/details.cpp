#include "distance/input.hpp"
#include "gridsolve/maps.hpp"

namespace gridsolve {
namespace distance {
namespace {

std::vector<RegionDetails> details_of(const Regions& regions) {
  const Stack cells = regions.stack;
  std::vector<RegionDetails> details;
  details.reserve(regions.labels.size());
  for (const std::int64_t label : regions.labels) details.push_back({label});
  for (int layer = 0; layer < cells.layers; ++layer) {
    for (int line = 0; line < cells.lines; ++line) {
      const bool outer = layer == 0 || layer == cells.layers - 1 ||
                         (cells.is_volume && (line == 0 || line == cells.lines - 1));
      for (const Run& run : regions.row(layer * cells.lines + line)) {
        details[run.region].cells += run.end - run.begin;
        details[run.region].touches_border |= outer || run.begin == 0 || run.end == cells.columns;
      }
    }
  }
  return details;
}

}  // namespace
}  // namespace distance

std::vector<RegionDetails> details_by_label(const GridView& labels, const CircleOptions& options) {
  return distance::details_of(distance::Input(labels, options).labels(options.execution));
}

std::vector<RegionDetails> details_by_label(const VolumeView& labels,
                                            const SphereOptions& options) {
  return distance::details_of(distance::Input(labels, options).labels(options.execution));
}

std::vector<RegionDetails> details_by_component(MaskView mask, const Execution& execution) {
  return distance::details_of(distance::Input(mask, CircleOptions{}).components(execution));
}

std::vector<RegionDetails> details_by_component(VolumeMaskView mask, const Execution& execution) {
  return distance::details_of(distance::Input(mask, SphereOptions{}).components(execution));
}

}  // namespace gridsolve
