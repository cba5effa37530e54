#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/bit_mask_words.hpp"
#include "gridsolve/error.hpp"
#include "gridsolve/volume.hpp"

namespace gridsolve {

void check_volume_size(std::uint64_t planes, std::uint64_t rows, std::uint64_t columns) {
  const auto refuse_above = [&](std::uint64_t limit, std::uint64_t count, const char* what) {
    if (count <= limit) return;
    throw Error(
        fmt::format("the volume has {} planes, {} rows and {} columns, but the limit is {} {}; "
                    "crop or split it",
                    planes, rows, columns, limit, what));
  };
  refuse_above(max_mask_side, std::max({planes, rows, columns}), "cells along a side");
  const std::uint64_t plane = rows * words_for(columns) * word_bits;
  refuse_above(max_plane_cells, plane, "cells in a plane (a row counts as at least 64)");
  refuse_above(max_mask_cells, planes * plane, "cells (a row counts as at least 64)");
  refuse_above(max_mask_side, planes * rows, "rows in all planes together");
}

BitVolume::BitVolume(VolumeShape shape) : shape_(shape) {
  check_volume_size(shape.planes, shape.rows, shape.columns);
  stacked_ = BitMask(shape.planes * shape.rows, shape.columns);
}

BitVolume::BitVolume(BitMask stacked, std::size_t planes) : stacked_(std::move(stacked)) {
  if (planes == 0 || stacked_.rows() % planes != 0) {
    throw Error(fmt::format("{} rows do not make {} equal planes", stacked_.rows(), planes));
  }
  shape_ = {planes, stacked_.rows() / planes, stacked_.columns()};
  check_volume_size(planes, shape_.rows, shape_.columns);
}

}  // namespace gridsolve
