#pragma once

#include <string>

#include "io/write_map.hpp"

namespace gridsolve::io {

/// Writes floats as NIfTI-1, or as NIfTI-2 where a side is too long for that. A path that ends in
/// `.gz` is gzipped.
void write_nifti(const std::string& path, const ValueMap& map);

}  // namespace gridsolve::io
