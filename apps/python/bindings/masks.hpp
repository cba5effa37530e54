#pragma once

// What the bindings of circles, spheres and maps share.

#include <optional>

#include "gridsolve/sphere.hpp"
#include "support.hpp"

namespace gridsolve::python {

void bind_sphere(nb::module_& module);
void bind_maps(nb::module_& module);

/// As `HeldGrid`, for a 3-D array.
class HeldVolume {
 public:
  explicit HeldVolume(nb::handle array);

  VolumeView view;

 private:
  std::optional<HeldGrid> first_plane_;
};

/// From the tuple that `_masks.settings` makes.
[[nodiscard]] CircleOptions circle_options(const nb::tuple& settings);
[[nodiscard]] SphereOptions sphere_options(const nb::tuple& settings);

/// The fields of Python's `Circle` and `Sphere`.
[[nodiscard]] nb::tuple fields_of(const Circle& circle, const CircleOptions& options);
[[nodiscard]] nb::tuple fields_of(const Sphere& sphere, const SphereOptions& options);

/// Calls `work(view, options)` for a mask or a volume, whichever `array` is.
template <class Work>
auto with_mask_or_volume(nb::handle array, const nb::tuple& settings, const Work& work) {
  if (nb::cast<int>(array.attr("ndim")) == 3) {
    return work(HeldVolume(array).view, sphere_options(settings));
  }
  return work(HeldGrid(array).view, circle_options(settings));
}

}  // namespace gridsolve::python
