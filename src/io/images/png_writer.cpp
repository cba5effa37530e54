#include "io/images/png_writer.hpp"

#include <fmt/format.h>
#include <png.h>

#include "gridsolve/error.hpp"
#include "io/output_file.hpp"

namespace gridsolve::io {

void write_png(const std::string& path, const std::uint8_t* rgb, std::size_t width,
               std::size_t height) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(width);
  image.height = static_cast<png_uint_32>(height);
  image.format = PNG_FORMAT_RGB;
  OutputFile file(path);
  if (png_image_write_to_stdio(&image, file.stream(), 0, rgb, 0, nullptr) == 0) {
    file.check_stream();
    throw Error(fmt::format("cannot write {}: {}", path, image.message));
  }
  file.commit();
}

}  // namespace gridsolve::io
