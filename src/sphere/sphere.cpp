#include "gridsolve/sphere.hpp"

#include "distance/balls/ball.hpp"
#include "sphere/plane_search.hpp"

namespace gridsolve {
namespace {

using distance::Ball, distance::Input, distance::Regions;

std::optional<Sphere> sphere_if_any(const Ball& ball, const Input& input) {
  if (ball.squared == 0) return std::nullopt;
  return as_sphere(ball, input.spacing);
}

std::vector<RegionSphere> spheres_by_region(const Input& input,
                                            Regions (Input::*find)(const Execution&) const) {
  constexpr double finding_share = 0.3;
  const Regions regions = (input.*find)(input.step(0, finding_share));
  std::vector<RegionSphere> spheres;
  spheres.reserve(regions.labels.size());
  for (const Ball& ball : largest_of_each(input, regions, input.step(finding_share, 1))) {
    spheres.push_back({regions.labels[spheres.size()], sphere_if_any(ball, input)});
  }
  return spheres;
}

}  // namespace

std::optional<Sphere> largest_sphere(VolumeMaskView mask, const SphereOptions& options) {
  constexpr double marking_share = 0.2;
  const Input input(mask, options);
  const distance::Field field = field_of_mask(input, input.step(0, marking_share));
  return sphere_if_any(sphere::find_largest(field, input.step(marking_share, 1)), input);
}

std::vector<RegionSphere> spheres_by_label(const VolumeView& labels, const SphereOptions& options) {
  return spheres_by_region({labels, options}, &Input::labels);
}

std::vector<RegionSphere> spheres_by_component(VolumeMaskView mask, const SphereOptions& options) {
  return spheres_by_region({mask, options}, &Input::components);
}

}  // namespace gridsolve
