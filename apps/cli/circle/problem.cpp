#include "cli/circle/problem.hpp"

#include <utility>

#include "cli/plot_option.hpp"
#include "gridsolve/maps.hpp"
#include "plot/figures/sphere.hpp"

namespace gridsolve::cli {

CircleProblem::CircleProblem(const CircleSettings& settings, const Cells& cells, const Job& job)
    : settings_(settings),
      cells_(cells),
      ground_(read_circle_ground(settings.plot, shown(), settings.reading.page, job)) {}

CircleOptions CircleProblem::options(const Execution& execution) const {
  return {settings_.model,
          settings_.border,
          {cells_.sides[0], cells_.sides[1]},
          execution,
          settings_.background.value_or(0)};
}

VolumeShape CircleProblem::map_shape(CircleModel model) const {
  const MapShape shape = distance_map_shape(shown(), model);
  return {1, shape.rows, shape.columns};
}

std::vector<RegionCircles> CircleProblem::find(const Execution& execution) const {
  const CircleOptions how = options(execution);
  const auto packing = settings_.packs() ? std::optional(settings_.packing) : std::nullopt;
  if (settings_.labels) return circles_by_label(labels(), how, packing);
  if (settings_.components) return circles_by_component(mask(), how, packing);
  std::vector<RegionCircles> whole(1);
  if (settings_.peaks) {
    whole[0].circles =
        clearance_peaks(mask(), {settings_.peaks, settings_.packing.min_radius}, how);
  } else if (packing) {
    whole[0].circles = pack_circles(mask(), *packing, how);
  } else if (const std::optional<Circle> circle = largest_circle(mask(), how)) {
    whole[0].circles = {*circle};
  }
  return whole;
}

void CircleProblem::write_plot(const std::string& path, const std::string& title,
                               const Report& report) const {
  save(plot::circle_figure(title, shown(), options({settings_.common.threads}), report, ground_),
       path);
}

SphereProblem::SphereProblem(const CircleSettings& settings, Cells& cells, const Job& /*job*/)
    : settings_(settings), cells_(cells) {
  if (!settings.labels) mask_ = BitVolume(std::move(cells.mask), cells.source.planes);
}

VolumeView SphereProblem::labels() const {
  const GridView& stacked = cells_.labels.view;
  const VolumeShape shape{cells_.source.planes, stacked.rows / cells_.source.planes,
                          stacked.columns};
  return {stacked.data,
          stacked.type,
          shape,
          static_cast<std::ptrdiff_t>(shape.rows) * stacked.row_stride,
          stacked.row_stride,
          stacked.column_stride};
}

SphereOptions SphereProblem::options(const Execution& execution) const {
  const auto [width, height, depth] = cells_.sides;
  return {settings_.model,
          settings_.border,
          {width, height, depth},
          execution,
          settings_.background.value_or(0)};
}

VolumeShape SphereProblem::map_shape(CircleModel model) const {
  return distance_map_shape(shown().shape(), model);
}

std::vector<io::RegionSpheres> SphereProblem::find(const Execution& execution) const {
  const SphereOptions how = options(execution);
  if (settings_.peaks) {
    return {{0, clearance_peaks(mask(), {settings_.peaks, settings_.packing.min_radius}, how)}};
  }
  std::vector<io::RegionSpheres> regions;
  for (const RegionSphere& found :
       settings_.labels       ? spheres_by_label(labels(), how)
       : settings_.components ? spheres_by_component(mask(), how)
                              : std::vector<RegionSphere>{{0, largest_sphere(mask(), how)}}) {
    regions.push_back({found.label, {}});
    if (found.sphere) regions.back().spheres.push_back(*found.sphere);
  }
  return regions;
}

void SphereProblem::write_plot(const std::string& path, const std::string& title,
                               const Report& report) const {
  plot::SphereScene scene{.cells = shown(), .model = settings_.model, .cell_size = cells_.sides};
  if (cells_.sides != plot::Triple{1, 1, 1}) scene.unit = "units";
  if (report.unit && !report.unit->empty()) scene.unit = *report.unit;
  for (const io::RegionSpheres& region : report.regions) {
    if (settings_.labels) scene.labels.push_back(region.label);
    for (const Sphere& sphere : region.spheres) {
      const std::string rank =
          region.spheres.size() > 1 ? std::to_string(scene.spheres.size() + 1) : "";
      scene.spheres.push_back({{static_cast<double>(sphere.x), static_cast<double>(sphere.y),
                                static_cast<double>(sphere.z)},
                               sphere.radius,
                               report.has_labels ? std::to_string(region.label) : rank});
    }
  }
  save(plot::sphere_figure(title, scene), path);
}

}  // namespace gridsolve::cli
