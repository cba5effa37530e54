#include "masks.hpp"

#include <cmath>

#include "io/names.hpp"

namespace gridsolve::python {
namespace {

/// On cells of size 1 a whole squared radius is an int.
nb::object squared_radius(double squared, bool unit_cells) {
  if (unit_cells && squared == std::floor(squared))
    return nb::int_(static_cast<std::int64_t>(squared));
  return nb::float_(squared);
}

}  // namespace

HeldVolume::HeldVolume(nb::handle array) {
  const auto side = [&](int axis) { return nb::cast<std::size_t>(array.attr("shape")[axis]); };
  view.shape = {side(0), side(1), side(2)};
  if (view.shape.planes == 0) return;
  const GridView& plane = first_plane_.emplace(nb::object(array[nb::int_(0)])).view;
  view = {plane.data,       plane.type,
          view.shape,       nb::cast<std::ptrdiff_t>(array.attr("strides")[0]),
          plane.row_stride, plane.column_stride};
}

SphereOptions sphere_options(const nb::tuple& settings) {
  const auto side = [&](int axis) { return nb::cast<double>(settings[2][axis]); };
  return {io::named(io::model_names, nb::cast<std::string_view>(settings[0]), "model"),
          io::named(io::border_names, nb::cast<std::string_view>(settings[1]), "border"),
          {side(2), side(1), side(0)},
          interruptible(nb::cast<std::optional<std::int64_t>>(settings[3])),
          nb::cast<std::int64_t>(settings[4])};
}

CircleOptions circle_options(const nb::tuple& settings) {
  auto [model, border, size, execution, background] = sphere_options(settings);
  return {model, border, {size.width, size.height}, std::move(execution), background};
}

nb::tuple fields_of(const Circle& circle, const CircleOptions& options) {
  if (options.model == CircleModel::exact) {
    return nb::make_tuple(circle.x, circle.y, circle.radius, circle.radius_squared);
  }
  // Whole coordinates become ints, so that they can index the mask.
  const auto [width, height] = options.pixel_size;
  return nb::make_tuple(static_cast<std::int64_t>(circle.x), static_cast<std::int64_t>(circle.y),
                        circle.radius,
                        squared_radius(circle.radius_squared, width == 1 && height == 1));
}

nb::tuple fields_of(const Sphere& sphere, const SphereOptions& options) {
  const auto [width, height, depth] = options.voxel_size;
  return nb::make_tuple(
      sphere.x, sphere.y, sphere.z, sphere.radius,
      squared_radius(sphere.radius_squared, width == 1 && height == 1 && depth == 1));
}

}  // namespace gridsolve::python
