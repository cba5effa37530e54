#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/free_bits.hpp"
#include "core/grid.hpp"
#include "gridsolve/mask.hpp"
#include "io/input.hpp"
#include "io/maps/map_frame.hpp"
#include "io/read_options.hpp"

namespace gridsolve::io {

/// What a file tells besides its cells.
struct MaskSource {
  bool is_contest = false;
  std::optional<MapFrame> frame = {};
  /// The picture that a map's description names, which is an input too; or empty.
  std::string picture_path = {};
};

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
                                 Warnings& warnings);

/// Reads any input as labels. A colour is the label 0xRRGGBB. Transparent and no-data cells are 0,
/// and so are all labels but the `kept` ones, if there are any.
[[nodiscard]] LabelFile read_labels(Input& input, const ReadOptions& options,
                                    const std::vector<double>& kept, Warnings& warnings);

}  // namespace gridsolve::io
