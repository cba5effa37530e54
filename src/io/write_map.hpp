#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridsolve/execution.hpp"
#include "gridsolve/volume.hpp"
#include "io/maps/map_frame.hpp"

namespace gridsolve::io {

/// A number for each point of a grid or a volume, such as its distance.
struct ValueMap {
  /// Floats or doubles, with no gaps.
  VolumeView values;
  /// A grid has one plane too, but its file has two axes.
  bool is_volume = false;
  /// Each of its cells is centred on the point that it describes.
  Placement placement = {};
  /// For progress.
  Execution execution = {};

  /// Copies a row into `numbers`, and reports progress at the first of each plane.
  template <class T>
  void copy_row(std::size_t plane, std::size_t row, std::vector<T>& numbers) const;
};

/// The type of the numbers in the map file that `path` names; nothing if there is no such format.
/// Viewers of volumes expect floats.
[[nodiscard]] std::optional<ElementType> map_file_type(std::string_view path, bool is_volume);

/// Writes `.npy`, `.tif`, `.nii` or `.nii.gz`, whole or not at all. Throws `Error`.
void write_map(const std::string& path, const ValueMap& map);

}  // namespace gridsolve::io
