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
namespace {

constexpr std::size_t rgba_bytes = 4;

void keep_first_channel(char* pixels, std::size_t count) {
  for (std::size_t index = 0; index < count; ++index) pixels[index] = pixels[index * rgba_bytes];
}

}  // namespace

void put_picture(const Picture& picture, io::RasterSink& sink, io::Warnings& warnings) {
  warnings.insert(warnings.end(), picture.warnings.begin(), picture.warnings.end());
  io::Raster raster = io::sized_raster(picture.rows, picture.columns);
  raster.is_colour = raster.has_alpha = !picture.is_grey;
  raster.is_lossy = picture.is_lossy;
  sink.begin(raster);
  std::vector<char> pixels(rgba_bytes * raster.columns);
  for (std::size_t row = 0; row < raster.rows; ++row) {
    fetch_pixels(picture.index, row * pixels.size(), pixels.size(), pixels.data());
    if (picture.is_grey) keep_first_channel(pixels.data(), raster.columns);
    sink.put({pixels.data(), raster.columns, row});
  }
}

}  // namespace gridsolve::web
