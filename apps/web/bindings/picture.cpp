#include "picture.hpp"

#include <emscripten.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "io/raster/checks.hpp"

// clang-format off
EM_JS(void, fetch_pixels, (size_t index, size_t offset, size_t size, void* destination), {
  HEAPU8.set(Module.pixelsOf(index).subarray(offset, offset + size), destination);
});
// clang-format on

namespace gridsolve::web {
namespace {

// Apart from its caller, which runs once and so is never replaced by optimised code.
[[gnu::noinline]] void keep_red(const std::vector<std::uint32_t>& pixels,
                                std::vector<std::uint8_t>& reds) {
  std::transform(pixels.begin(), pixels.end(), reds.begin(),
                 [](std::uint32_t rgba) { return static_cast<std::uint8_t>(rgba); });
}

}  // namespace

void put_picture(const Picture& picture, io::RasterSink& sink, io::Warnings& warnings) {
  for (const std::string& text : picture.warnings) warnings.warn("picture", text);
  io::Raster raster = io::sized_raster(picture.rows, picture.columns);
  raster.is_colour = raster.has_alpha = !picture.is_grey;
  raster.is_lossy = picture.is_lossy;
  sink.begin(raster);
  std::vector<std::uint32_t> pixels(raster.columns);
  std::vector<std::uint8_t> greys(raster.columns);
  const std::size_t row_bytes = pixels.size() * sizeof(pixels[0]);
  for (std::size_t row = 0; row < raster.rows; ++row) {
    fetch_pixels(picture.index, row * row_bytes, row_bytes, pixels.data());
    if (picture.is_grey) {
      keep_red(pixels, greys);
      sink.put({greys.data(), raster.columns, row});
    } else {
      sink.put({pixels.data(), raster.columns, row});
    }
  }
}

}  // namespace gridsolve::web
