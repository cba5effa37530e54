#include <algorithm>
#include <cmath>

#include "core/free_bits.hpp"
#include "distance/maps/output.hpp"
#include "gridsolve/error.hpp"

namespace gridsolve {
namespace distance {
namespace {

constexpr double marked_share = 0.1;

void map_mask(const Input& input, MapSpan radii) {
  prepare_output(radii, input.sites(), input.execution);
  write_map(field_of_mask(input, input.step(0, marked_share)), radii, input.step(marked_share, 1));
}

void map_labels(const Input& input, MapSpan radii) {
  prepare_output(radii, input.sites(), input.execution);
  const Regions regions = input.labels(input.step(0, 2 * marked_share));
  write_map(field_of_regions(input, regions, input.step(2 * marked_share, 3 * marked_share)), radii,
            input.step(3 * marked_share, 1));
}

template <class Real>
void subtract_map(const Field& field, std::span<Real> radii, const Execution& execution) {
  if (field.marks.is_empty()) return std::fill(radii.begin(), radii.end(), -INFINITY);
  const int columns = field.sites.columns;
  for_each_line(field, execution, [&](int layer, int line, Lengths squared) {
    constexpr int piece = 1024;
    Real roots[piece];
    Real* values = &radii[line_start(field.sites, layer, line)];
    for (int first = 0; first < columns; first += piece) {
      const int count = std::min(piece, columns - first);
      write_line(squared.from(first), count, field.spacing.unit, std::span<Real>(roots), 0);
      for (int index = 0; index < count; ++index) values[first + index] -= roots[index];
    }
  });
}

template <class Mask, class Options>
void map_signed(Mask mask, MapSpan radii, const Options& options) {
  const Input inside(mask, options);
  Options open = options;
  open.border = Border::open;
  const Input outside(mask, open);
  prepare_output(radii, inside.sites(), options.execution);
  BitMask bits;
  const MaskView rows = inside.rows(bits, inside.step(0, 0.05));
  write_map(field_of_rows(inside, rows, inside.step(0.05, 0.1)), radii, inside.step(0.1, 0.5));

  if (rows.bits() != &bits) {
    bits =
        rows.bits() != nullptr ? *rows.bits() : free_bits(rows.grid(), {}, inside.step(0.5, 0.55));
  }
  std::transform(bits.row(0), bits.row(bits.rows()), bits.row(0), std::bit_not());
  const Field field = field_of_rows(outside, bits, inside.step(0.55, 0.6));
  std::visit([&](auto values) { subtract_map(field, values, inside.step(0.6, 1)); }, radii);
}

/// The released calls take a bare pointer.
template <class Real>
std::span<Real> sized(Real* radii, MaskView mask, CircleModel model) {
  const MapShape shape = distance_map_shape(mask, model);
  if (radii == nullptr) throw Error("the distance map's buffer is null");
  return {radii, shape.rows * shape.columns};
}

}  // namespace
}  // namespace distance

MapShape distance_map_shape(MaskView mask, CircleModel model) {
  const distance::Stack sites = distance::Input(mask, {model}).sites();
  return {static_cast<std::size_t>(sites.layers), static_cast<std::size_t>(sites.columns)};
}

VolumeShape distance_map_shape(VolumeShape volume, CircleModel model) {
  const distance::Stack sites = distance::Input(VolumeView{.shape = volume}, {model}).sites();
  return {static_cast<std::size_t>(sites.layers), static_cast<std::size_t>(sites.lines),
          static_cast<std::size_t>(sites.columns)};
}

void distance_map(MaskView mask, MapSpan radii, const CircleOptions& options) {
  distance::map_mask({mask, options}, radii);
}

void distance_map(VolumeMaskView mask, MapSpan radii, const SphereOptions& options) {
  distance::map_mask({mask, options}, radii);
}

void distance_map_by_label(const GridView& labels, MapSpan radii, const CircleOptions& options) {
  distance::map_labels({labels, options}, radii);
}

void distance_map_by_label(const VolumeView& labels, MapSpan radii, const SphereOptions& options) {
  distance::map_labels({labels, options}, radii);
}

void signed_distance_map(MaskView mask, MapSpan radii, const CircleOptions& options) {
  distance::map_signed(mask, radii, options);
}

void signed_distance_map(VolumeMaskView mask, MapSpan radii, const SphereOptions& options) {
  distance::map_signed(mask, radii, options);
}

void distance_map(MaskView mask, double* radii, const CircleOptions& options) {
  distance_map(mask, distance::sized(radii, mask, options.model), options);
}

void distance_map(MaskView mask, float* radii, const CircleOptions& options) {
  distance_map(mask, distance::sized(radii, mask, options.model), options);
}

void distance_map_by_label(const GridView& labels, double* radii, const CircleOptions& options) {
  distance_map_by_label(labels, distance::sized(radii, labels, options.model), options);
}

void distance_map_by_label(const GridView& labels, float* radii, const CircleOptions& options) {
  distance_map_by_label(labels, distance::sized(radii, labels, options.model), options);
}

}  // namespace gridsolve
