#include "plot/output/png.hpp"

#include <png.h>

#include <optional>
#include <unordered_map>

#include "gridsolve/error.hpp"

namespace gridsolve::plot {
namespace {

static_assert(sizeof(Colour) == 3, "libpng reads colours as bytes");

struct Indexed {
  std::vector<Colour> palette;
  std::vector<std::uint8_t> indices;
};

/// Most grids have few colours, and with a palette they take a third of the room.
std::optional<Indexed> with_palette(const Picture& picture) {
  Indexed indexed;
  std::unordered_map<int, std::size_t> index_of;
  for (const Colour colour : picture.pixels) {
    const int code = colour.red << 16 | colour.green << 8 | colour.blue;
    const auto [entry, is_new] = index_of.try_emplace(code, indexed.palette.size());
    if (is_new) indexed.palette.push_back(colour);
    if (indexed.palette.size() > 256) return std::nullopt;
    indexed.indices.push_back(static_cast<std::uint8_t>(entry->second));
  }
  return indexed;
}

}  // namespace

std::string png_bytes(const Picture& picture) {
  const std::optional<Indexed> indexed = with_palette(picture);
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(picture.width);
  image.height = static_cast<png_uint_32>(picture.height);
  image.format = indexed ? PNG_FORMAT_RGB_COLORMAP : PNG_FORMAT_RGB;
  image.colormap_entries = indexed ? static_cast<png_uint_32>(indexed->palette.size()) : 0;
  image.flags = PNG_IMAGE_FLAG_FAST;
  const void* pixels = picture.pixels.data();
  if (indexed) pixels = indexed->indices.data();
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels, 0,
                                indexed ? indexed->palette.data() : nullptr) == 0) {
    throw Error(std::string("cannot make a PNG: ") + image.message);
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace gridsolve::plot
