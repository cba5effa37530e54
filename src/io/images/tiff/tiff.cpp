#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "core/counted.hpp"
#include "io/images/decoders.hpp"
#include "io/images/exif.hpp"
#include "io/images/tiff/tiff_blocks.hpp"
#include "io/images/tiff/tiff_description.hpp"
#include "io/images/tiff/tiff_images.hpp"
#include "io/images/tiff/tiff_no_data.hpp"
#include "io/maps/geotiff.hpp"
#include "io/raster/checks.hpp"
#include "io/raster/stack.hpp"

namespace gridsolve::io {
namespace {

/// Empty blocks cost a TIFF almost nothing, so a few bytes could declare any size.
void check_size_is_paid_for(const TiffFile& file, const Raster& raster, std::uint64_t planes) {
  constexpr std::uint64_t free_cells = std::uint64_t{1} << 28;
  constexpr std::uint64_t cells_per_byte = std::uint64_t{1} << 18;
  const std::uint64_t cells = planes * raster.rows * raster.columns;
  if (cells <= free_cells || cells / cells_per_byte <= file.size()) return;
  throw Error(fmt::format(
      "this TIFF declares {} cells in {}, but the limit for so many is {} cells a byte; "
      "crop it, or save it without leaving out empty blocks",
      cells, counted(file.size(), "byte"), cells_per_byte));
}

/// The images of an open TIFF, and the axes along which they lie.
class TiffStack {
 public:
  explicit TiffStack(const Decoding& decoding)
      : decoding_(decoding),
        file_(decoding.input),
        description_(read_tiff_description(file_)),
        counts_pages_(!decoding.selection.is_volume && !decoding.selection.channel),
        images_(list_tiff_images(file_, counts_pages_ ? decoding.page : std::nullopt)) {
    file_.go_to_directory(images_[0].directory);
  }

  void decode() {
    if (images_.size() == 1 && description_.may_share_directory && description_.images() > 1 &&
        !(counts_pages_ && decoding_.page == 0)) {
      return put_from_one_directory();
    }
    return counts_pages_ ? put_page() : put_along_axes();
  }

 private:
  [[nodiscard]] Raster size() const {
    return {file_.number<std::uint32_t>(TIFFTAG_IMAGELENGTH),
            file_.number<std::uint32_t>(TIFFTAG_IMAGEWIDTH)};
  }

  /// Each band of each image is a page.
  void put_page() {
    std::uint64_t pages = 0;
    for (const TiffImage& image : images_) pages += image.bands;
    check_page(decoding_.page, pages, size());
    std::size_t band = decoding_.page.value_or(0);
    for (const TiffImage& image : images_) {
      if (band < image.bands) return put_band(image, band, 1, decoding_.sink, decoding_.doubts);
      band -= image.bands;
    }
  }

  /// The described axes, unless they do not fit the images that are there.
  std::vector<StoredAxis> image_axes(std::uint64_t images) {
    std::vector<StoredAxis> axes = description_.axes;
    std::erase_if(axes, [](StoredAxis axis) { return axis.length == 1; });
    const std::uint64_t described = description_.images();
    if (axes.empty() || (described > images && !decoding_.selection.is_volume)) {
      return {{StoredAxis::plane, images}};
    }
    if (described > images) {
      throw Error(
          fmt::format("this TIFF is cut off, or one of a set of files: it has {} of the {} images "
                      "that it describes; save the whole stack as one file",
                      images, described));
    }
    if (described < images) {
      decoding_.doubts.warn("several-arrays",
                            "the file holds several stacks, and only the first is read");
    }
    // Writers that are not told the axes call the first one channels or time.
    const Selection& selection = decoding_.selection;
    if (axes.size() == 1 && axes[0].role != StoredAxis::plane && !selection.channel &&
        !selection.time && selection.is_volume) {
      const bool is_time = axes[0].role == StoredAxis::time;
      decoding_.doubts.warn(
          "axes", fmt::format("this TIFF calls its {} images {}, but they are read as planes",
                              described, is_time ? "time frames" : "channels"));
      axes[0].role = StoredAxis::plane;
    }
    return axes;
  }

  void put_along_axes() {
    const unsigned bands = images_[0].bands;
    if (images_.size() == 1 && !decoding_.selection.channel) return put_bands_as_planes();
    StackShape lengths;
    StackShape strides;
    std::uint64_t stride = 1;
    for (const StoredAxis axis : image_axes(images_.size())) {
      const auto member = axis.role == StoredAxis::plane  ? &StackShape::planes
                          : axis.role == StoredAxis::time ? &StackShape::moments
                                                          : &StackShape::channels;
      lengths.*member = axis.length;
      strides.*member = stride;
      stride *= axis.length;
    }
    lengths.channels *= bands;
    has_channels_ = lengths.channels > 1;
    const StackPart part = choose_part(lengths, size(), decoding_);
    const std::uint64_t first = part.first_plane * strides.planes + part.moment * strides.moments +
                                part.channel / bands * strides.channels;
    put_planes(part.planes, [&](std::uint64_t plane) {
      return std::pair(images_[first + plane * strides.planes], part.channel % bands);
    });
  }

  void put_bands_as_planes() {
    const StackPart part = choose_part({images_[0].bands}, size(), decoding_);
    put_planes(part.planes, [&](std::uint64_t plane) { return std::pair(images_[0], plane); });
  }

  template <class ImageAndBand>
  void put_planes(std::uint64_t planes, ImageAndBand place_of) {
    StackingSink sink(planes, decoding_.sink);
    for (std::uint64_t plane = 0; plane < planes; ++plane) {
      const auto [image, band] = place_of(plane);
      if (image.bands != images_[0].bands)
        throw Error("this TIFF's images differ in their channels");
      Doubts repeated;
      put_band(image, band, planes, sink, plane == 0 ? decoding_.doubts : repeated);
    }
  }

  /// Past 4 GiB, ImageJ and tifffile list only the first image, and the others follow it.
  void put_from_one_directory() {
    const TiffLayout layout = read_tiff_layout(file_);
    Raster raster = layout.raster;
    if (layout.compression != COMPRESSION_NONE || layout.is_tiled || layout.has_planes ||
        layout.samples != raster.channels() || raster.sample.bits % 8 != 0) {
      fail_cut_off(tiff_kind, "after the first page of its stack");
    }
    raster.sample.swapped = decoding_.input.peek(1).starts_with('I') != machine_is_little_endian;
    raster.placement.spacing = description_.spacing;
    std::vector<StoredAxis> axes{{StoredAxis::column, raster.columns},
                                 {StoredAxis::row, raster.rows}};
    const std::vector<StoredAxis> others =
        counts_pages_ ? std::vector<StoredAxis>{{StoredAxis::plane, description_.images()}}
                      : image_axes(description_.images());
    axes.insert(axes.end(), others.begin(), others.end());
    InputBytes source(decoding_.input, tiff_kind);
    source.skip(libtiff().block_offset(file_.handle(), 0));
    put_stored_array(source, axes, raster, decoding_);
    warn_of_conventions(layout, decoding_.doubts);
  }

  void put_band(const TiffImage& image, unsigned band, std::uint64_t planes, RasterSink& sink,
                Doubts& doubts) {
    file_.go_to_directory(image.directory);
    TiffLayout layout = read_tiff_layout(file_);
    check_size_is_paid_for(file_, layout.raster, planes);
    const std::optional<BitMask> valid = read_tiff_no_data(file_, image, band, layout);
    layout.raster.valid = valid ? &*valid : nullptr;
    layout.raster.is_chosen_channel = has_channels_;
    Placement& placement = layout.raster.placement;
    placement = geotiff_placement(
        {file_.doubles(geotiff_tag::pixel_scale),
         file_.doubles(geotiff_tag::tie_points),
         file_.doubles(geotiff_tag::matrix),
         {file_.shorts(geotiff_tag::key_directory), file_.doubles(geotiff_tag::key_numbers),
          file_.text(geotiff_tag::key_text)}},
        doubts);
    if (!placement.spacing) placement.spacing = description_.spacing;
    put_tiff_band(file_, layout, band, sink);
    warn_of_conventions(layout, doubts);
    if (image.is_reduced) {
      doubts.warn("thumbnail", "this TIFF calls its only image a reduced copy of another");
    }
  }

  void warn_of_conventions(const TiffLayout& layout, Doubts& doubts) const {
    if (layout.zero_is_white) {
      doubts.warn(
          "zero-is-white",
          "this TIFF says that zero is white, but its stored values count, so what a viewer "
          "shows as white is 0",
          {"to make that free in a mask", "invert"});
    }
    if (file_.number<std::uint16_t>(TIFFTAG_ORIENTATION) != ORIENTATION_TOPLEFT) {
      warn_of_turned_picture(doubts);
    }
  }

  const Decoding& decoding_;
  TiffFile file_;
  TiffDescription description_;
  /// Whether a page is asked for, with no regard to what the axes mean.
  bool counts_pages_;
  std::vector<TiffImage> images_;
  bool has_channels_ = false;
};

}  // namespace

void decode_tiff(const Decoding& decoding) {
  TiffStack(decoding).decode();
}

}  // namespace gridsolve::io
