#include "distance/input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "core/bit_mask_words.hpp"
#include "core/free_bits.hpp"
#include "distance/tasks.hpp"
#include "gridsolve/error.hpp"

namespace gridsolve::distance {
namespace {

/// With an open border a radius can span the mask, and its square must stay exact in a double.
constexpr std::size_t max_open_side = 94'000'000;

void check_sides(Stack cells, Border border) {
  const auto size = [&] {
    return cells.is_volume
               ? fmt::format("the volume has {} planes, {} rows and {} columns", cells.layers,
                             cells.lines, cells.columns)
               : fmt::format("the mask has {} rows and {} columns", cells.layers, cells.columns);
  };
  if (cells.cells() == 0) throw Error(size() + "; it needs at least one cell");
  const std::size_t longest = std::max({cells.layers, cells.lines, cells.columns});
  if (border == Border::open && longest > max_open_side) {
    throw Error(
        fmt::format("{}, but with an open border the limit for a side is {}; crop or split it",
                    size(), max_open_side));
  }
}

/// Reads slice by slice, and takes the slices so that each holds the axis along which values are
/// adjacent. That is z in the arrays of Fortran and nibabel.
BitMask stacked_bits(const VolumeView& volume, const Execution& execution) {
  const auto [planes, rows, columns] = volume.shape;
  BitMask bits(planes * rows, columns);
  const bool by_rows = planes > 1 && std::abs(volume.plane_stride) < std::abs(volume.row_stride);
  VolumeView slices = volume;
  if (by_rows) {
    std::swap(slices.shape.planes, slices.shape.rows);
    std::swap(slices.plane_stride, slices.row_stride);
  }
  const std::size_t rows_per_slice = by_rows ? 1 : rows;
  const std::size_t word_stride = (by_rows ? rows : 1) * bits.words_per_row();
  Tasks(slices.shape.planes, slices.shape.rows * bits.words_per_row() * word_bits, execution)
      .run([&](std::int64_t begin, std::int64_t end, unsigned) {
        for (std::int64_t slice = begin; slice < end; ++slice) {
          write_free_bits(slices.plane(slice), {}, bits.row(slice * rows_per_slice), word_stride);
        }
      });
  return bits;
}

}  // namespace

Input::Input(MaskView mask, const CircleOptions& options)
    : cells(stack_of(mask)),
      model(options.model),
      border(options.border),
      execution(options.execution),
      mask_(mask),
      background_(options.background) {
  check_mask_size(mask.rows(), mask.columns());
  check_sides(cells, border);
  spacing = make_spacing(options.pixel_size);
}

Input::Input(VolumeMaskView mask, const SphereOptions& options)
    : cells(stack_of(mask.shape())),
      model(options.model),
      border(options.border),
      execution(options.execution),
      volume_(mask),
      background_(options.background) {
  check_volume_size(mask.shape().planes, mask.shape().rows, mask.shape().columns);
  check_sides(cells, border);
  spacing = make_spacing(options.voxel_size);
  if (model == CircleModel::exact)
    throw Error("the exact model is for circles only; use corner or pixel");
}

Stack Input::sites() const {
  if (model == CircleModel::exact) {
    throw Error(
        "the exact model has no distance map, since any point is a centre; use corner or pixel");
  }
  return cells.grown(model == CircleModel::corner ? 1 : 0);
}

Execution Input::step(double begin, double end) const {
  return execution_step(execution, begin, end);
}

MaskView Input::rows(BitMask& storage, const Execution& reading) const {
  if (mask_) return *mask_;
  if (volume_->bits() != nullptr) return volume_->bits()->stacked();
  storage = stacked_bits(volume_->values(), reading);
  return storage;
}

Regions Input::labels(const Execution& reading) const {
  if (volume_) return find_labels(volume_->values(), cells, background_, reading);
  const GridView& grid = mask_->grid();
  const VolumeView layers{grid.data,       grid.type, {grid.rows, 1, grid.columns},
                          grid.row_stride, 0,         grid.column_stride};
  return find_labels(layers, cells, background_, reading);
}

Regions Input::components(const Execution& reading) const {
  constexpr double bits_share = 0.1;
  BitMask bits;
  const MaskView mask = rows(bits, execution_step(reading, 0, bits_share));
  if (mask.bits() == nullptr)
    bits = free_bits(mask.grid(), {}, execution_step(reading, 0, bits_share));
  return find_components(mask.bits() != nullptr ? *mask.bits() : bits, cells,
                         execution_step(reading, bits_share, 1));
}

}  // namespace gridsolve::distance
