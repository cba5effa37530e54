#include "io/images/tiff/tiff_images.hpp"

#include "io/images/tiff/tiff_layout.hpp"

namespace gridsolve::io {
namespace {

TiffImage current_image(const TiffFile& file) {
  const auto role = file.number<std::uint32_t>(TIFFTAG_SUBFILETYPE);
  return {libtiff().directory_offset(file.handle()),
          count_tiff_bands(file),
          {},
          (role & FILETYPE_REDUCEDIMAGE) != 0};
}

bool is_mask(const TiffFile& file) {
  return (file.number<std::uint32_t>(TIFFTAG_SUBFILETYPE) & FILETYPE_MASK) != 0;
}

/// Cameras and scanners put a thumbnail first, and the picture in a directory below it.
TiffImage widest_at_or_below(TiffFile& file, TiffImage image) {
  file.go_to_directory(image.directory);
  auto width = file.number<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
  std::uint16_t count = 0;
  const std::uint64_t* offsets = nullptr;
  libtiff().get_field(file.handle(), TIFFTAG_SUBIFD, &count, &offsets);
  // A copy, since the list goes with its directory.
  for (const std::uint64_t offset : std::vector(offsets, offsets + count)) {
    if (offset == 0) continue;
    file.go_to_directory(offset);
    if (is_mask(file) || file.number<std::uint32_t>(TIFFTAG_IMAGEWIDTH) <= width) continue;
    width = file.number<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
    image = current_image(file);
  }
  return image;
}

}  // namespace

std::vector<TiffImage> list_tiff_images(TiffFile& file, std::optional<std::uint64_t> last_band) {
  const TiffImage first = current_image(file);
  std::vector<TiffImage> images;
  std::uint64_t bands = 0;
  do {
    const TiffImage image = current_image(file);
    if (image.is_reduced) continue;
    if (is_mask(file)) {
      if (!images.empty()) images.back().mask_directory = image.directory;
      continue;
    }
    images.push_back(image);
    // This is one image more than is needed, so the last one's mask has been met.
    if (last_band && bands > *last_band) break;
    bands += image.bands;
  } while (file.next_directory());
  if (images.empty()) images.push_back(first);
  if (images.size() == 1) images[0] = widest_at_or_below(file, images[0]);
  return images;
}

}  // namespace gridsolve::io
