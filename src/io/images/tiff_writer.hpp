#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "io/maps/map_frame.hpp"

namespace gridsolve::io {

/// Writes values that are stored row after row, as a GeoTIFF if they have a `frame`. The file
/// appears whole or not at all. Throws `Error`.
void write_tiff(const std::string& path, const double* values, std::size_t rows,
                std::size_t columns, const std::optional<MapFrame>& frame);

}  // namespace gridsolve::io
