#include "picture.hpp"

#include <emscripten.h>

#include <vector>

#include "io/raster/checks.hpp"

// clang-format off
EM_JS(void, fetch_pixels, (size_t index, size_t offset, size_t size, char* destination), {
  HEAPU8.set(Module.pixelsOf(index).subarray(offset, offset + size), destination);
});
// clang-format on

namespace gridsolve::web {

void put_picture(const Picture& picture, io::RasterSink& sink, io::Warnings& warnings) {
  warnings.insert(warnings.end(), picture.warnings.begin(), picture.warnings.end());
  io::Raster raster = io::sized_raster(picture.rows, picture.columns);
  raster.is_colour = raster.has_alpha = true;
  raster.is_lossy = picture.is_lossy;
  sink.begin(raster);
  std::vector<char> pixels(raster.bytes_for(raster.columns));
  for (std::size_t row = 0; row < raster.rows; ++row) {
    fetch_pixels(picture.index, row * pixels.size(), pixels.size(), pixels.data());
    sink.put({pixels.data(), raster.columns, row});
  }
}

}  // namespace gridsolve::web
