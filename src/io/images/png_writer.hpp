#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace gridsolve::io {

/// Writes `height` rows of `width` pixels, each a byte of red, green and blue, without padding.
/// The file appears whole or not at all. Throws `Error`.
void write_png(const std::string& path, const std::uint8_t* rgb, std::size_t width,
               std::size_t height);

}  // namespace gridsolve::io
