#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "io/input.hpp"
#include "io/raster/raster.hpp"

namespace gridsolve::web {

/// A picture that the browser has decoded. Its pixels stay outside the module's memory.
struct Picture {
  /// Which attachment of the call it is.
  std::size_t index = 0;
  std::size_t rows = 0;
  std::size_t columns = 0;
  bool is_lossy = false;
  bool is_grey = false;
  std::vector<std::string> warnings;
};

/// Hands the pixels to `sink` a row at a time, as the command's decoders do.
void put_picture(const Picture& picture, io::RasterSink& sink, io::Warnings& warnings);

}  // namespace gridsolve::web
