#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/arrays/stored_array.hpp"
#include "io/images/tiff/tiff_file.hpp"
#include "io/maps/map_frame.hpp"

namespace gridsolve::io {

/// What ImageJ, OME or tifffile say about a stack, in the description of its first image.
struct TiffDescription {
  /// How the images follow each other, the fastest axis first. Empty if nothing is said.
  std::vector<StoredAxis> axes = {};
  /// Whether all images may lie behind the first directory, one after the other.
  bool may_share_directory = false;
  /// A depth of 0 is not known.
  std::optional<Spacing> spacing = {};

  /// How many images the axes count, up to 2^62.
  [[nodiscard]] std::uint64_t images() const;
};

/// Reads that of the current directory.
[[nodiscard]] TiffDescription read_tiff_description(const TiffFile& file);

/// The description with which ImageJ opens a stack of `planes` with this spacing.
[[nodiscard]] std::string imagej_description(std::uint64_t planes,
                                             const std::optional<Spacing>& spacing);

}  // namespace gridsolve::io
