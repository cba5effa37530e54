#include "gridsolve/circle.hpp"

#include "masks.hpp"

namespace gridsolve::python {
namespace {

nb::object find_largest(nb::handle array, const nb::tuple& settings) {
  const HeldGrid mask(array);
  const CircleOptions options = circle_options(settings);
  const auto circle = without_gil([&] { return largest_circle(mask.view, options); });
  return circle ? nb::object(fields_of(*circle, options)) : nb::none();
}

nb::list pack(nb::handle array, const nb::tuple& settings, std::optional<std::int64_t> count,
              std::optional<double> min_radius) {
  const HeldGrid mask(array);
  const CircleOptions options = circle_options(settings);
  Packing packing{.min_radius = min_radius};
  if (count) packing.count = at_least(1, *count, "count");
  return to_list(without_gil([&] { return pack_circles(mask.view, packing, options); }),
                 [&](const Circle& circle) { return fields_of(circle, options); });
}

nb::list circles_by_region(nb::handle array, const nb::tuple& settings, bool by_label) {
  const HeldGrid cells(array);
  const CircleOptions options = circle_options(settings);
  const auto regions = without_gil([&] {
    return by_label ? circles_by_label(cells.view, options)
                    : circles_by_component(cells.view, options);
  });
  return to_list(regions, [&](const RegionCircles& region) {
    return nb::make_tuple(region.label, region.circles.empty()
                                            ? nb::make_tuple(nb::none(), nb::none(), 0.0, 0)
                                            : fields_of(region.circles.front(), options));
  });
}

}  // namespace

void bind_circle(nb::module_& module) {
  module.def("largest_circle", find_largest);
  module.def("pack_circles", pack, nb::arg(), nb::arg(), nb::arg().none(), nb::arg().none());
  module.def("circles_by_region", circles_by_region);
  bind_sphere(module);
  bind_maps(module);
}

}  // namespace gridsolve::python
