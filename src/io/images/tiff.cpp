#include <optional>
#include <vector>

#include "io/images/decoders.hpp"
#include "io/images/exif.hpp"
#include "io/images/tiff_blocks.hpp"
#include "io/maps/geotiff.hpp"
#include "io/raster/checks.hpp"
#include "io/raster/mask_builder.hpp"

namespace gridsolve::io {
namespace {

struct Image {
  std::uint64_t directory = 0;
  unsigned bands = 1;
  /// The directory of a mask that marks its no-data cells, as GDAL writes one.
  std::optional<std::uint64_t> mask_directory = {};
};

std::vector<Image> list_images(TiffFile& file) {
  const Image first{libtiff().directory_offset(file.handle()), count_tiff_bands(file)};
  std::vector<Image> images;
  do {
    const auto role = file.number<std::uint32_t>(TIFFTAG_SUBFILETYPE);
    const std::uint64_t directory = libtiff().directory_offset(file.handle());
    if ((role & FILETYPE_REDUCEDIMAGE) != 0) continue;
    if ((role & FILETYPE_MASK) == 0) {
      images.push_back({directory, count_tiff_bands(file)});
    } else if (!images.empty()) {
      images.back().mask_directory = directory;
    }
  } while (file.next_directory());
  if (images.empty()) images.push_back(first);
  return images;
}

/// ImageJ and tifffile can store a whole stack behind a single directory.
void refuse_hidden_stack(const TiffFile& file, std::optional<std::size_t> page) {
  const std::string description = file.text(TIFFTAG_IMAGEDESCRIPTION);
  const auto mentions = [&](std::string_view text) {
    return description.find(text) != std::string::npos;
  };
  if (page != 0 && (mentions("\"truncated\": true") ||
                    (mentions("ImageJ=") && mentions("\nimages=") && !mentions("\nimages=1\n")))) {
    throw Error(
        "this TIFF is a stack that lists only its first page, so only --page 0 can be "
        "read; save it as a BigTIFF with all pages");
  }
}

BitMask read_validity(TiffFile& file, std::uint64_t directory) {
  file.go_to_directory(directory);
  MaskBuilder builder({.threshold = 1});
  put_tiff_band(file, read_tiff_layout(file), 0, builder);
  Warnings ignored;
  return builder.finish(ignored);
}

void warn_of_conventions(const TiffFile& file, const TiffLayout& layout, Warnings& warnings) {
  if (layout.zero_is_white) {
    warnings.emplace_back(
        "this TIFF says that zero is white, but its stored values count, so what a viewer shows as "
        "white is 0; for a mask, --invert makes that free");
  }
  if (file.number<std::uint16_t>(TIFFTAG_ORIENTATION) != ORIENTATION_TOPLEFT) {
    warnings.emplace_back(turned_picture_warning);
  }
}

void decode_image(TiffFile& file, const Image& image, unsigned band, const Decoding& decoding) {
  const BitMask valid =
      image.mask_directory ? read_validity(file, *image.mask_directory) : BitMask();
  file.go_to_directory(image.directory);
  TiffLayout layout = read_tiff_layout(file);
  if (image.mask_directory) {
    if (valid.rows() != layout.raster.rows || valid.columns() != layout.raster.columns) {
      fail_corrupt(tiff_kind, "its transparency mask has another size than its image");
    }
    layout.raster.valid = &valid;
  }
  layout.raster.frame =
      geotiff_frame({file.doubles(geotiff_tag::pixel_scale),
                     file.doubles(geotiff_tag::tie_points),
                     file.doubles(geotiff_tag::matrix),
                     {file.shorts(geotiff_tag::key_directory),
                      file.doubles(geotiff_tag::key_numbers), file.text(geotiff_tag::key_text)}},
                    decoding.warnings);
  put_tiff_band(file, layout, band, decoding.sink);
  warn_of_conventions(file, layout, decoding.warnings);
}

}  // namespace

void decode_tiff(const Decoding& decoding) {
  TiffFile file(decoding.input);
  const std::vector<Image> images = list_images(file);
  std::uint64_t pages = 0;
  for (const Image& image : images) pages += image.bands;
  file.go_to_directory(images[0].directory);
  if (pages == 1) refuse_hidden_stack(file, decoding.page);
  check_page(decoding.page, pages,
             {file.number<std::uint32_t>(TIFFTAG_IMAGELENGTH),
              file.number<std::uint32_t>(TIFFTAG_IMAGEWIDTH)});
  std::size_t band = decoding.page.value_or(0);
  for (const Image& image : images) {
    if (band < image.bands) return decode_image(file, image, band, decoding);
    band -= image.bands;
  }
}

}  // namespace gridsolve::io
