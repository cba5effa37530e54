#include "io/images/tiff/tiff_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <vector>

#include "io/images/tiff/tiff_description.hpp"
#include "io/images/tiff/tiff_file.hpp"
#include "io/maps/geotiff.hpp"
#include "io/output_file.hpp"

namespace gridsolve::io {
namespace {

TiffHandle open_for_writing(std::FILE* stream, std::uint64_t value_bytes) {
  // Classic TIFF ends at 4 GiB, and needs a little room for its tags.
  constexpr std::uint64_t most_classic_bytes = 4'000'000'000;
  using Stream = std::FILE*;
  return {libtiff().open(
              "", value_bytes > most_classic_bytes ? "w8" : "w", stream,
              [](thandle_t file, void* bytes, tmsize_t count) {
                return static_cast<tmsize_t>(std::fread(bytes, 1, count, Stream(file)));
              },
              [](thandle_t file, void* bytes, tmsize_t count) {
                return static_cast<tmsize_t>(std::fwrite(bytes, 1, count, Stream(file)));
              },
              [](thandle_t file, toff_t offset, int origin) {
                const bool moved = fseeko(Stream(file), static_cast<off_t>(offset), origin) == 0;
                return static_cast<toff_t>(moved ? ftello(Stream(file)) : -1);
              },
              [](thandle_t) { return 0; }, [](thandle_t) -> toff_t { return 0; }, nullptr, nullptr),
          libtiff().clean_up};
}

void declare_tag(TIFF* tiff, std::uint32_t tag, TIFFDataType type) {
  static char name[] = "GeoTIFF";
  const TIFFFieldInfo field{tag,          TIFF_VARIABLE, TIFF_VARIABLE,      type,
                            FIELD_CUSTOM, true,          type != TIFF_ASCII, name};
  libtiff().add_fields(tiff, &field, 1);
}

template <class T>
void set_list(TIFF* tiff, std::uint32_t tag, TIFFDataType type, const std::vector<T>& values) {
  if (values.empty()) return;
  declare_tag(tiff, tag, type);
  libtiff().set_field(tiff, tag, static_cast<int>(values.size()), values.data());
}

void set_frame(TIFF* tiff, const MapFrame& frame) {
  const GeoTags tags = geotiff_tags(frame);
  set_list(tiff, geotiff_tag::pixel_scale, TIFF_DOUBLE, tags.pixel_scale);
  set_list(tiff, geotiff_tag::tie_points, TIFF_DOUBLE, tags.tie_points);
  set_list(tiff, geotiff_tag::matrix, TIFF_DOUBLE, tags.matrix);
  set_list(tiff, geotiff_tag::key_directory, TIFF_SHORT, tags.keys.directory);
  set_list(tiff, geotiff_tag::key_numbers, TIFF_DOUBLE, tags.keys.numbers);
  if (tags.keys.text.empty()) return;
  declare_tag(tiff, geotiff_tag::key_text, TIFF_ASCII);
  libtiff().set_field(tiff, geotiff_tag::key_text, tags.keys.text.c_str());
}

void set_layout(TIFF* tiff, std::uint32_t rows, std::uint32_t columns, unsigned bits) {
  constexpr std::uint32_t strip_values = 1 << 15;
  const auto set = libtiff().set_field;
  set(tiff, TIFFTAG_IMAGELENGTH, rows);
  set(tiff, TIFFTAG_IMAGEWIDTH, columns);
  set(tiff, TIFFTAG_ROWSPERSTRIP, std::clamp(strip_values / columns, 1U, rows));
  set(tiff, TIFFTAG_SAMPLESPERPIXEL, 1);
  set(tiff, TIFFTAG_BITSPERSAMPLE, bits);
  set(tiff, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP);
  set(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
  set(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
}

void describe_plane(TIFF* tiff, const ValueMap& map, std::size_t plane) {
  const auto set = libtiff().set_field;
  const std::optional<MapFrame>& frame = map.placement.frame;
  const std::optional<Spacing>& spacing = map.placement.spacing;
  if (frame && !frame->scan) return set_frame(tiff, *frame);
  if (spacing) {
    set(tiff, TIFFTAG_RESOLUTIONUNIT, RESUNIT_NONE);
    set(tiff, TIFFTAG_XRESOLUTION, 1 / spacing->sides[0]);
    set(tiff, TIFFTAG_YRESOLUTION, 1 / spacing->sides[1]);
  }
  if (plane == 0 && (spacing || map.is_volume)) {
    set(tiff, TIFFTAG_IMAGEDESCRIPTION,
        imagej_description(map.values.shape.planes, spacing).c_str());
  }
  if (!map.is_volume) return;
  // ImageJ expects no gaps between uncompressed planes, but libtiff puts their directories there.
  set(tiff, TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE);
  set(tiff, TIFFTAG_ZIPQUALITY, 1);
}

template <class T>
void write_planes(const std::string& path, const ValueMap& map) {
  OutputFile file(path);
  const auto check = [&](bool succeeded) {
    if (succeeded) return;
    file.check_stream();
    throw Error(fmt::format("cannot write {}: {}", path, std::strerror(errno)));
  };
  const auto [planes, rows, columns] = map.values.shape;
  TiffHandle tiff = open_for_writing(file.stream(), map.values.shape.cells() * sizeof(T));
  check(tiff != nullptr);
  // libtiff may change the row that it is given.
  std::vector<T> copy;
  for (std::size_t plane = 0; plane < planes; ++plane) {
    set_layout(tiff.get(), rows, columns, 8 * sizeof(T));
    describe_plane(tiff.get(), map, plane);
    for (std::size_t row = 0; row < rows; ++row) {
      map.copy_row(plane, row, copy);
      check(libtiff().write_row(tiff.get(), copy.data(), row, 0) > 0);
    }
    check(libtiff().write_directory(tiff.get()) != 0);
  }
  tiff.reset();
  file.commit();
}

}  // namespace

void write_tiff(const std::string& path, const ValueMap& map) {
  return map.is_volume ? write_planes<float>(path, map) : write_planes<double>(path, map);
}

}  // namespace gridsolve::io
