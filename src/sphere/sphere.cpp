#include "gridsolve/sphere.hpp"

#include <utility>

#include "core/parallel.hpp"
#include "sphere/sieve.hpp"

namespace gridsolve {
namespace {

using distance::Ball, distance::Field, distance::Input, distance::LayerPass, distance::Regions;

/// Measures a few planes that lie far apart, and sifts the others. Any that are left are taken
/// halfway between settled ones, whose bounds often spare them their maps.
Ball largest_ball(const Field& field, const Execution& execution) {
  constexpr int least_first_planes = 4;
  constexpr double first_share = 0.05;
  constexpr double sifted_share = 0.4;
  const int count = field.sites.layers;
  sphere::Planes planes(field);
  const auto settle_every = [&](int stride, int gap, double from, double to) {
    share_layers(field, (count - gap + stride - 1) / stride, 1, execution_step(execution, from, to),
                 [&](int begin, int end, LayerPass& pass) {
                   for (int index = begin; index < end; ++index) {
                     const int plane = gap + index * stride;
                     if (gap == 0 || !planes.settle_by_bound(plane, plane - gap, plane + gap))
                       planes.measure(plane, pass);
                   }
                 });
  };
  int stride = 1;
  while (2 * stride <= count / least_first_planes) stride *= 2;
  settle_every(stride, 0, 0, first_share);
  sift(field, stride, planes, execution_step(execution, first_share, sifted_share));
  for (double done = sifted_share; stride > 1; stride /= 2) {
    const double next = sifted_share + (1 - sifted_share) * 2 / stride;
    settle_every(stride, stride / 2, std::exchange(done, next), next);
  }
  report_progress(execution, 1);
  return planes.best();
}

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
  const Field field = field_of_mask(input, input.step(0, marking_share));
  return sphere_if_any(largest_ball(field, input.step(marking_share, 1)), input);
}

std::vector<RegionSphere> spheres_by_label(const VolumeView& labels, const SphereOptions& options) {
  return spheres_by_region({labels, options}, &Input::labels);
}

std::vector<RegionSphere> spheres_by_component(VolumeMaskView mask, const SphereOptions& options) {
  return spheres_by_region({mask, options}, &Input::components);
}

}  // namespace gridsolve
