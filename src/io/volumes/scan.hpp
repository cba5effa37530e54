#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>

#include "io/maps/map_frame.hpp"
#include "io/raster/bytes.hpp"
#include "io/raster/raster.hpp"

// What NIfTI and NRRD have in common.

namespace gridsolve::io {

/// Where a scan lies, as its header has it.
struct ScanAxes {
  /// The centre of the first cell.
  MapPoint origin = {};
  /// From a cell to the next, along x, y and z.
  std::array<MapPoint, 3> steps = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  std::string_view unit = unknown_unit;
  ScanWorld world = {};
};

/// Whether two axes meet at a right angle, as nearly as scanners write one.
[[nodiscard]] bool are_square(MapPoint first, MapPoint second);

/// Throws `Error` for axes that are sheared or have no length, unless the spacing is ignored.
[[nodiscard]] Placement scan_placement(const ScanAxes& axes, const Selection& selection);

/// Runs `read` on the bytes that follow, inflated if `is_gzip`; then it verifies their checksum.
void with_plain_bytes(InputBytes& stored, bool is_gzip,
                      const std::function<void(ByteSource&)>& read);

/// Runs `read` on the file that holds a header's cells, and names that file in errors.
void with_data_file(const std::string& path, const std::function<void(Input&)>& read);

}  // namespace gridsolve::io
