#include <type_traits>

#include "core/huge_pages.hpp"
#include "core/parallel.hpp"
#include "distance/pass/row_transform.hpp"
#include "gridsolve/circle.hpp"
#include "gridsolve/error.hpp"

namespace gridsolve {
namespace distance {
namespace {

constexpr double reading_share = 0.1;

/// Readies the caller's buffer, and returns a function that gives each row's place in it.
template <class Real>
auto row_places(Real* radii, MapShape shape, int origin, double unit, unsigned threads) {
  if (radii == nullptr) throw Error("the distance map's buffer is null");
  claim_huge_pages(radii, shape.rows * shape.columns * sizeof(Real), threads);
  return [=](int row) {
    RadiiRow place{.first = origin, .count = static_cast<int>(shape.columns), .unit = unit};
    if constexpr (std::is_same_v<Real, float>) {
      place.floats = radii + row * shape.columns;
    } else {
      place.doubles = radii + row * shape.columns;
    }
    return place;
  };
}

template <class Real>
void map_mask(MaskView mask, Real* radii, const CircleOptions& options) {
  const MapShape shape = distance_map_shape(mask, options.model);
  check_shape(mask.rows(), mask.columns(), options.border);
  const Spacing spacing = make_spacing(options.pixel_size);
  const Marks marks = mark_sites(mask, options.model, options.border,
                                 execution_step(options.execution, 0, reading_share));
  if (marks.is_empty()) throw_nothing_blocked();
  const int ring = ring_width(options.model, options.border);
  write_rows(marks.view(), spacing, ring, static_cast<int>(shape.rows),
             execution_step(options.execution, reading_share, 1),
             row_places(radii, shape, ring, spacing.unit, options.execution.threads));
}

template <class Real>
void map_labels(const GridView& labels, Real* radii, const CircleOptions& options) {
  const MapShape shape = distance_map_shape(labels, options.model);
  check_shape(labels.rows, labels.columns, options.border);
  const Spacing spacing = make_spacing(options.pixel_size);
  const Regions regions =
      find_labels(labels, options.background, execution_step(options.execution, 0, reading_share));
  const auto place = row_places(radii, shape, 0, spacing.unit, options.execution.threads);
  transform_rows(regions, options, spacing, execution_step(options.execution, reading_share, 1),
                 [&](int row, const RowView& distances) {
                   GRIDSOLVE_KERNEL(write_radii)(distances, place(row));
                 });
}

}  // namespace
}  // namespace distance

MapShape distance_map_shape(MaskView mask, CircleModel model) {
  if (model == CircleModel::exact) {
    throw Error(
        "the exact model has no distance map, since any point is a centre; use corner or pixel");
  }
  distance::check_shape(mask.rows(), mask.columns(), Border::blocked);
  const std::size_t extra = model == CircleModel::corner ? 1 : 0;
  return {mask.rows() + extra, mask.columns() + extra};
}

void distance_map(MaskView mask, double* radii, const CircleOptions& options) {
  distance::map_mask(mask, radii, options);
}

void distance_map(MaskView mask, float* radii, const CircleOptions& options) {
  distance::map_mask(mask, radii, options);
}

void distance_map_by_label(const GridView& labels, double* radii, const CircleOptions& options) {
  distance::map_labels(labels, radii, options);
}

void distance_map_by_label(const GridView& labels, float* radii, const CircleOptions& options) {
  distance::map_labels(labels, radii, options);
}

}  // namespace gridsolve
