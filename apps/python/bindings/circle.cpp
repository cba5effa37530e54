#include "gridsolve/circle.hpp"

#include <cmath>

#include "io/names.hpp"
#include "support.hpp"

namespace gridsolve::python {
namespace {

/// The model, the border, a cell's height and width, and the threads.
CircleOptions circle_options(const nb::tuple& options) {
  return {io::named(io::model_names, nb::cast<std::string_view>(options[0]), "model"),
          io::named(io::border_names, nb::cast<std::string_view>(options[1]), "border"),
          {nb::cast<double>(options[3]), nb::cast<double>(options[2])},
          interruptible(nb::cast<std::optional<std::int64_t>>(options[4]))};
}

/// Whole coordinates become ints, so that they can index the mask.
nb::tuple circle_fields(const Circle& circle, const CircleOptions& options) {
  if (options.model == CircleModel::exact) {
    return nb::make_tuple(circle.x, circle.y, circle.radius, circle.radius_squared);
  }
  const auto x = static_cast<std::int64_t>(circle.x);
  const auto y = static_cast<std::int64_t>(circle.y);
  const bool whole = options.pixel_size.width == 1 && options.pixel_size.height == 1 &&
                     circle.radius_squared == std::floor(circle.radius_squared);
  return whole
             ? nb::make_tuple(x, y, circle.radius, static_cast<std::int64_t>(circle.radius_squared))
             : nb::make_tuple(x, y, circle.radius, circle.radius_squared);
}

nb::object find_largest(nb::handle array, const nb::tuple& settings) {
  const HeldGrid mask(array);
  const CircleOptions options = circle_options(settings);
  const auto circle = without_gil([&] { return largest_circle(mask.view, options); });
  return circle ? nb::object(circle_fields(*circle, options)) : nb::none();
}

nb::list pack(nb::handle array, const nb::tuple& settings, std::optional<std::int64_t> count,
              std::optional<double> min_radius) {
  const HeldGrid mask(array);
  const CircleOptions options = circle_options(settings);
  Packing packing{.min_radius = min_radius};
  if (count) packing.count = at_least(1, *count, "count");
  return to_list(without_gil([&] { return pack_circles(mask.view, packing, options); }),
                 [&](const Circle& circle) { return circle_fields(circle, options); });
}

nb::list find_by_label(nb::handle array, const nb::tuple& settings) {
  const HeldGrid labels(array);
  const CircleOptions options = circle_options(settings);
  return to_list(without_gil([&] { return circles_by_label(labels.view, options); }),
                 [&](const RegionCircles& region) {
                   return nb::make_tuple(region.label,
                                         region.circles.empty()
                                             ? nb::make_tuple(nb::none(), nb::none(), 0.0, 0)
                                             : circle_fields(region.circles.front(), options));
                 });
}

nb::object map_distances(nb::handle array, const nb::tuple& settings, nb::handle dtype) {
  const HeldGrid mask(array);
  const CircleOptions options = circle_options(settings);
  check_mask_size(mask.view.rows, mask.view.columns);
  const MapShape shape = distance_map_shape(mask.view, options.model);
  nb::object result = empty_array(nb::make_tuple(shape.rows, shape.columns), dtype);
  const HeldGrid radii(result);
  void* const values = const_cast<void*>(radii.view.data);
  without_gil([&] {
    if (radii.view.type == ElementType::float32) {
      distance_map(mask.view, static_cast<float*>(values), options);
    } else {
      distance_map(mask.view, static_cast<double*>(values), options);
    }
  });
  return result;
}

}  // namespace

void bind_circle(nb::module_& module) {
  module.def("largest_circle", find_largest);
  module.def("pack_circles", pack, nb::arg(), nb::arg(), nb::arg().none(), nb::arg().none());
  module.def("circles_by_label", find_by_label);
  module.def("distance_map", map_distances);
}

}  // namespace gridsolve::python
