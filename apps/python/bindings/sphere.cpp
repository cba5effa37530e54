#include "masks.hpp"

namespace gridsolve::python {
namespace {

nb::object find_largest_sphere(nb::handle array, const nb::tuple& settings) {
  const HeldVolume mask(array);
  const SphereOptions options = sphere_options(settings);
  const auto sphere = without_gil([&] { return largest_sphere(mask.view, options); });
  return sphere ? nb::object(fields_of(*sphere, options)) : nb::none();
}

nb::list spheres_by_region(nb::handle array, const nb::tuple& settings, bool by_label) {
  const HeldVolume cells(array);
  const SphereOptions options = sphere_options(settings);
  const auto regions = without_gil([&] {
    return by_label ? spheres_by_label(cells.view, options)
                    : spheres_by_component(cells.view, options);
  });
  return to_list(regions, [&](const RegionSphere& region) {
    return nb::make_tuple(
        region.label, region.sphere ? fields_of(*region.sphere, options)
                                    : nb::make_tuple(nb::none(), nb::none(), nb::none(), 0.0, 0));
  });
}

}  // namespace

void bind_sphere(nb::module_& module) {
  module.def("largest_sphere", find_largest_sphere);
  module.def("spheres_by_region", spheres_by_region);
}

}  // namespace gridsolve::python
