#include "io/images/tiff/tiff_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "core/elements.hpp"
#include "io/raster/checks.hpp"

namespace gridsolve::io {
namespace {

[[noreturn]] void fail_unsupported(std::string_view what) {
  throw Error(
      fmt::format("a TIFF with {} is not read; save it as grey or RGB with Deflate "
                  "compression, or as PNG",
                  what));
}

std::uint16_t photometric_of(const TiffFile& file) {
  return file.number<std::uint16_t>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
}

unsigned colour_samples(const TiffFile& file) {
  const std::uint16_t photometric = photometric_of(file);
  return photometric == PHOTOMETRIC_RGB || photometric == PHOTOMETRIC_YCBCR ? 3 : 1;
}

/// The place of alpha among a pixel's samples.
std::optional<unsigned> alpha_sample(const TiffFile& file) {
  std::uint16_t count = 0;
  const std::uint16_t* kinds = nullptr;
  libtiff().get_field(file.handle(), TIFFTAG_EXTRASAMPLES, &count, &kinds);
  const unsigned samples = file.number<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
  for (unsigned extra = 0; extra < count && count < samples; ++extra) {
    if (kinds[extra] == EXTRASAMPLE_ASSOCALPHA || kinds[extra] == EXTRASAMPLE_UNASSALPHA) {
      return samples - count + extra;
    }
  }
  return std::nullopt;
}

SampleCoding sample_coding(const TiffFile& file) {
  constexpr ElementType unsigned_types[] = {ElementType::uint8, ElementType::uint16,
                                            ElementType::uint32, ElementType::uint64};
  constexpr ElementType signed_types[] = {ElementType::int8, ElementType::int16, ElementType::int32,
                                          ElementType::int64};
  const unsigned bits = file.number<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
  const unsigned format = file.number<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
  const bool is_whole = bits >= 8 && bits <= 64 && std::has_single_bit(bits);
  const bool is_packed = bits >= 1 && bits < 16;
  const auto doublings = std::bit_width((bits - 1) / 8);
  if ((format == SAMPLEFORMAT_UINT || format == SAMPLEFORMAT_VOID) && (is_whole || is_packed)) {
    return {unsigned_types[doublings], bits};
  }
  if (format == SAMPLEFORMAT_INT && is_whole) return {signed_types[doublings], bits};
  if (format == SAMPLEFORMAT_IEEEFP && is_whole && bits > 8) {
    return {bits == 64 ? ElementType::float64 : ElementType::float32, bits};
  }
  fail_unsupported(format > SAMPLEFORMAT_VOID ? "complex samples"
                                              : fmt::format("such samples of {} bits", bits));
}

std::vector<Colour> read_palette(const TiffFile& file, unsigned bits) {
  const std::uint16_t* red = nullptr;
  const std::uint16_t* green = nullptr;
  const std::uint16_t* blue = nullptr;
  if (libtiff().get_field(file.handle(), TIFFTAG_COLORMAP, &red, &green, &blue) == 0) return {};
  std::vector<Colour> palette(std::size_t{1} << bits);
  // Entries have 16 bits, but some writers store 8.
  unsigned all_entries = 0;
  for (std::size_t at = 0; at < palette.size(); ++at) all_entries |= red[at] | green[at] | blue[at];
  const auto byte = [shift = all_entries > Colour::full ? 8 : 0](std::uint16_t entry) {
    return static_cast<std::uint8_t>(entry >> shift);
  };
  for (std::size_t at = 0; at < palette.size(); ++at) {
    palette[at] = {byte(red[at]), byte(green[at]), byte(blue[at])};
  }
  return palette;
}

void read_colours(const TiffFile& file, TiffLayout& layout) {
  Raster& raster = layout.raster;
  const ElementType type = raster.sample.type;
  const std::uint16_t photometric = photometric_of(file);
  raster.is_colour = colour_samples(file) == 3;
  raster.has_alpha = layout.bands == 1 && alpha_sample(file) == colour_samples(file);
  if (!raster.has_alpha) layout.alpha_band = alpha_sample(file);
  layout.zero_is_white = photometric == PHOTOMETRIC_MINISWHITE;
  if (photometric == PHOTOMETRIC_YCBCR) {
    if (layout.compression != COMPRESSION_JPEG || layout.has_planes) {
      fail_unsupported("YCbCr colours outside JPEG");
    }
    libtiff().set_field(file.handle(), TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
  } else if (photometric == PHOTOMETRIC_PALETTE && type == ElementType::uint8) {
    raster.palette = read_palette(file, raster.sample.bits);
    raster.palette_only_shows = true;
  } else if (photometric > PHOTOMETRIC_MASK) {
    fail_unsupported(photometric == PHOTOMETRIC_SEPARATED
                         ? "CMYK colours"
                         : fmt::format("photometric interpretation {}", photometric));
  }
  if (raster.is_colour && type != ElementType::uint8 && type != ElementType::uint16 &&
      !is_floating(type)) {
    fail_unsupported("signed or 32-bit colours");
  }
  if (layout.samples < raster.channels()) fail_corrupt(tiff_kind, "its colours lack samples");
}

void read_block_size(const TiffFile& file, TiffLayout& layout) {
  layout.is_tiled = libtiff().is_tiled(file.handle()) != 0;
  if (layout.is_tiled) {
    layout.block_rows = file.number<std::uint32_t>(TIFFTAG_TILELENGTH);
    layout.block_columns = file.number<std::uint32_t>(TIFFTAG_TILEWIDTH);
  } else {
    layout.block_rows =
        std::min<std::size_t>(file.number<std::uint32_t>(TIFFTAG_ROWSPERSTRIP), layout.raster.rows);
    layout.block_columns = layout.raster.columns;
  }
  if (layout.block_rows == 0 || layout.block_columns == 0) {
    fail_corrupt(tiff_kind, "its strips or tiles have no size");
  }
  // A tile is held whole, so a small image must not bring a giant one.
  constexpr std::uint64_t harmless_tile_cells = 4096 * 4096;
  const std::uint64_t cells = std::uint64_t{layout.raster.rows} * layout.raster.columns;
  if (std::uint64_t{layout.block_rows} * layout.block_columns >
      std::max(harmless_tile_cells, 4 * cells)) {
    fail_corrupt(tiff_kind, "its tiles are far larger than its image");
  }
}

}  // namespace

unsigned count_tiff_bands(const TiffFile& file) {
  const unsigned samples = file.number<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
  const bool is_one_picture =
      photometric_of(file) > PHOTOMETRIC_MINISBLACK || (samples == 2 && alpha_sample(file));
  return is_one_picture ? 1 : std::max(samples, 1U);
}

TiffLayout read_tiff_layout(const TiffFile& file) {
  TiffLayout layout{sized_raster(file.number<std::uint32_t>(TIFFTAG_IMAGELENGTH),
                                 file.number<std::uint32_t>(TIFFTAG_IMAGEWIDTH))};
  if (const auto depth = file.number<std::uint32_t>(TIFFTAG_IMAGEDEPTH); depth > 1) {
    throw Error(
        fmt::format("this TIFF is a volume of {} x {} x {} in one page; save it with a page "
                    "for each plane",
                    depth, layout.raster.rows, layout.raster.columns));
  }
  layout.compression = file.number<std::uint16_t>(TIFFTAG_COMPRESSION);
  if (libtiff().has_codec(layout.compression) == 0) {
    fail_unsupported(fmt::format("compression {}", layout.compression));
  }
  layout.raster.is_lossy = layout.compression == COMPRESSION_JPEG;
  layout.raster.sample = sample_coding(file);
  layout.samples = file.number<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
  layout.bands = count_tiff_bands(file);
  layout.has_planes = layout.samples > 1 &&
                      file.number<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
  read_colours(file, layout);
  read_block_size(file, layout);
  return layout;
}

}  // namespace gridsolve::io
