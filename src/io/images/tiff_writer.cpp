#include "io/images/tiff_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <vector>

#include "io/images/tiff_file.hpp"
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
              [](thandle_t, void*, tmsize_t) -> tmsize_t { return 0; },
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

void set_layout(TIFF* tiff, std::uint32_t rows, std::uint32_t columns) {
  constexpr std::uint32_t strip_values = 1 << 15;
  const auto set = libtiff().set_field;
  set(tiff, TIFFTAG_IMAGELENGTH, rows);
  set(tiff, TIFFTAG_IMAGEWIDTH, columns);
  set(tiff, TIFFTAG_ROWSPERSTRIP, std::clamp(strip_values / columns, 1U, rows));
  set(tiff, TIFFTAG_SAMPLESPERPIXEL, 1);
  set(tiff, TIFFTAG_BITSPERSAMPLE, 64);
  set(tiff, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP);
  set(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
  set(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
}

}  // namespace

void write_tiff(const std::string& path, const double* values, std::size_t rows,
                std::size_t columns, const std::optional<MapFrame>& frame) {
  const auto check = [&](bool succeeded) {
    if (!succeeded) throw Error(fmt::format("cannot write {}: {}", path, std::strerror(errno)));
  };
  OutputFile file(path);
  TiffHandle tiff = open_for_writing(file.stream(), rows * columns * sizeof(double));
  check(tiff != nullptr);
  set_layout(tiff.get(), rows, columns);
  if (frame) set_frame(tiff.get(), *frame);
  // libtiff may change the row that it is given.
  std::vector<double> copy(columns);
  for (std::size_t row = 0; row < rows; ++row) {
    std::copy_n(values + row * columns, columns, copy.data());
    check(libtiff().write_row(tiff.get(), copy.data(), row, 0) > 0);
  }
  check(libtiff().flush(tiff.get()) != 0);
  tiff.reset();
  file.commit();
}

}  // namespace gridsolve::io
