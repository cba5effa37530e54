#include "gridsolve/maps.hpp"

#include "io/raster/value_doubts.hpp"
#include "masks.hpp"

namespace gridsolve::python {
namespace {

/// The values of a C-contiguous array of any shape. The array must outlive them.
template <class T>
std::span<T> values_of(nb::handle array) {
  if (array.is_none()) return {};
  Py_buffer buffer{};
  if (PyObject_GetBuffer(array.ptr(), &buffer, PyBUF_WRITABLE | PyBUF_C_CONTIGUOUS) != 0) {
    throw nb::python_error();
  }
  const std::span<T> values(static_cast<T*>(buffer.buf), buffer.len / sizeof(T));
  PyBuffer_Release(&buffer);
  return values;
}

nb::tuple map_shape(const GridView& mask, CircleModel model) {
  const MapShape shape = distance_map_shape(mask, model);
  return nb::make_tuple(shape.rows, shape.columns);
}

nb::tuple map_shape(const VolumeView& mask, CircleModel model) {
  const VolumeShape shape = distance_map_shape(mask.shape, model);
  return nb::make_tuple(shape.planes, shape.rows, shape.columns);
}

/// A new array, filled by `write(view, map, options)`.
template <class Write>
nb::object new_map(nb::handle array, const nb::tuple& settings, nb::handle dtype,
                   const Write& write) {
  return with_mask_or_volume(array, settings, [&](const auto& view, const auto& options) {
    nb::object result = empty_array(map_shape(view, options.model), dtype);
    const MapSpan map = nb::cast<std::size_t>(dtype.attr("itemsize")) == sizeof(float)
                            ? MapSpan(values_of<float>(result))
                            : MapSpan(values_of<double>(result));
    without_gil([&] { write(view, map, options); });
    return result;
  });
}

nb::object map_distances(nb::handle array, const nb::tuple& settings, nb::handle dtype, bool labels,
                         bool is_signed) {
  return new_map(array, settings, dtype, [&](const auto& view, MapSpan map, const auto& options) {
    if (labels) return distance_map_by_label(view, map, options);
    is_signed ? signed_distance_map(view, map, options) : distance_map(view, map, options);
  });
}

nb::object map_thickness(nb::handle array, const nb::tuple& settings, nb::handle dtype,
                         bool labels) {
  return new_map(array, settings, dtype, [&](const auto& view, MapSpan map, const auto& options) {
    labels ? local_thickness_by_label(view, map, options) : local_thickness(view, map, options);
  });
}

PixelSize cell_size(const CircleOptions& options) {
  return options.pixel_size;
}

VoxelSize cell_size(const SphereOptions& options) {
  return options.voxel_size;
}

void transform_distances(nb::handle array, const nb::tuple& settings, nb::handle distances,
                         nb::handle indices) {
  const auto lengths = values_of<double>(distances);
  const auto nearest = values_of<std::int32_t>(indices);
  with_mask_or_volume(array, settings, [&](const auto& view, const auto& options) {
    without_gil(
        [&] { distance_transform(view, lengths, nearest, cell_size(options), options.execution); });
  });
}

nb::list find_peaks(nb::handle array, const nb::tuple& settings, std::optional<std::int64_t> count,
                    std::optional<double> min_radius) {
  PeakLimits limits{.min_radius = min_radius};
  if (count) limits.count = at_least(1, *count, "count");
  return with_mask_or_volume(array, settings, [&](const auto& view, const auto& options) {
    return to_list(without_gil([&] { return clearance_peaks(view, limits, options); }),
                   [&](const auto& peak) { return fields_of(peak, options); });
  });
}

void pass_over_block(nb::handle block, int axis, const nb::tuple& settings, nb::handle labels) {
  const HeldVolume held(block);
  if (held.view.type != ElementType::float64 || axis < 0 || axis > 2) {
    throw Error("expected a block of float64, and an axis from 0 to 2");
  }
  std::optional<HeldVolume> held_labels;
  std::optional<VolumeView> label_view;
  if (!labels.is_none()) label_view = held_labels.emplace(labels).view;
  const auto values = values_of<double>(block);
  const SphereOptions options = sphere_options(settings);
  without_gil([&] {
    distance_pass(values, held.view.shape, static_cast<Axis>(axis), options, label_view);
  });
}

template <class Doubt>
nb::list doubts_of(nb::handle array, const Doubt& doubt) {
  io::Doubts doubts;
  if (nb::cast<int>(array.attr("ndim")) == 3) {
    doubt(HeldVolume(array).view, doubts);
  } else {
    doubt(io::as_one_plane(HeldGrid(array).view), doubts);
  }
  return doubt_list(doubts);
}

nb::list doubt_mask(nb::handle mask, bool may_be_labels) {
  return doubts_of(mask, [&](const VolumeView& view, io::Doubts& doubts) {
    io::doubt_mask(view, may_be_labels, doubts);
  });
}

nb::list doubt_labels(nb::handle labels) {
  return doubts_of(labels, io::doubt_labels);
}

}  // namespace

void bind_maps(nb::module_& module) {
  module.def("doubt_mask", doubt_mask);
  module.def("doubt_labels", doubt_labels);
  module.def("distance_map", map_distances);
  module.def("local_thickness", map_thickness);
  module.def("distance_transform", transform_distances, nb::arg(), nb::arg(), nb::arg().none(),
             nb::arg().none());
  module.def("clearance_peaks", find_peaks, nb::arg(), nb::arg(), nb::arg().none(),
             nb::arg().none());
  module.def("distance_pass", pass_over_block, nb::arg(), nb::arg(), nb::arg(), nb::arg().none());
}

}  // namespace gridsolve::python
