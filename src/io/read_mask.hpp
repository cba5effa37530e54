#pragma once

#include <cstddef>

#include "core/free_bits.hpp"
#include "core/grid.hpp"
#include "gridsolve/mask.hpp"
#include "io/input.hpp"
#include "io/maps/map_frame.hpp"
#include "io/raster/grid_builder.hpp"
#include "io/read_options.hpp"

// A volume's planes lie one below the other, in the mask or the labels.

namespace gridsolve::io {

/// What a file tells besides its cells.
struct MaskSource {
  bool is_contest = false;
  std::size_t planes = 1;
  Placement placement = {};
  /// For a table, its shape and the columns that were read.
  std::string table = {};
};

/// That of a raster which was read under `selection`.
[[nodiscard]] MaskSource source_of(const Raster& raster, const Selection& selection);

struct MaskFile {
  BitMask mask;
  MaskSource source;
};

struct LabelFile {
  Grid labels;
  MaskSource source;
};

/// Reads any input as a mask. Pictures and arrays go straight into bits. A rule with no threshold
/// and no values means the format's own: a map's, half for JPEG, and otherwise all but zero.
[[nodiscard]] MaskFile read_mask(Input& input, const ReadOptions& options, const FreeRule& rule,
                                 Doubts& doubts);

/// Reads any input as labels. A colour is the label 0xRRGGBB. Transparent and no-data cells are the
/// background.
[[nodiscard]] LabelFile read_labels(Input& input, const ReadOptions& options, const LabelRule& rule,
                                    Doubts& doubts);

}  // namespace gridsolve::io
