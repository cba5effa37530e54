#pragma once

#include <cstdint>
#include <vector>

#include "io/raster/bytes.hpp"
#include "io/raster/raster.hpp"

namespace gridsolve::io {

struct StoredAxis {
  enum Role { column, row, plane, time, channel };

  Role role;
  std::uint64_t length;
};

/// Reads the cells of an array that lie one after the other, to their end, and hands over those
/// that `decoding` asks for. `axes` has each role at most once, and the fastest axis first. Rows
/// lie between columns and planes, unless only one plane is read. `raster` tells all but the size.
void put_stored_array(ByteSource& source, const std::vector<StoredAxis>& axes, Raster raster,
                      const Decoding& decoding);

}  // namespace gridsolve::io
