#include "io/foreign.hpp"

#include <fmt/format.h>

#include "io/format.hpp"

namespace gridsolve::io {
namespace {

using namespace std::string_view_literals;

struct ForeignKind {
  std::size_t offset;
  std::string_view bytes;
  std::string_view name;
  std::string_view advice;
};

constexpr std::string_view to_png = "convert it to PNG, for example with `magick IN out.png`";
constexpr std::string_view to_tiff =
    "convert it to TIFF, for example with `gdal_translate IN out.tif`";
constexpr std::string_view to_npy = "load it in Python and write one array with numpy.save";
constexpr std::string_view to_nifti = "open it in 3D Slicer and save it as NIfTI or NRRD";
constexpr std::string_view to_stack = "open it in Fiji and save it as TIFF";
constexpr std::string_view to_cells =
    "turn it into cells, for example with `gdal_rasterize -burn 1 -ts 2000 2000 IN out.tif`";
constexpr std::string_view to_samples =
    "load it in Python, for example with soundfile.read, and write the samples with numpy.save";
constexpr std::string_view replay = "a Minesweeper replay";
constexpr std::string_view from_replay =
    "save its board as MBF, or take a screenshot of the position";

constexpr ForeignKind foreign_kinds[] = {
    {8, "WEBPVP8", "a WebP picture", to_png},
    {4, "ftypavi", "an AVIF picture", to_png},
    {4, "ftyphei", "a HEIC picture", to_png},
    {4, "ftypmif1", "a HEIF picture", to_png},
    {4, "JXL \r\n", "a JPEG XL picture", to_png},
    {0, "\xFF\x0A", "a JPEG XL picture", to_png},
    {0, "8BPS\0"sv, "a Photoshop picture", to_png},
    {0, "gimp xcf", "a GIMP picture", to_png},
    {0, "%PDF-", "a PDF document", to_png},
    {0, "<svg", "an SVG drawing", to_png},
    {0, "<?xml", "an XML or SVG document", "export it as PNG or CSV"},
    {4, "jP  \r\n", "a JPEG 2000 picture", to_tiff},
    {0, "\xFF\x4F\xFF\x51", "a JPEG 2000 picture", to_tiff},
    {0, "v/1\x01", "an OpenEXR picture", to_tiff},
    {0, "CDF\x01", "a NetCDF file", to_tiff},
    {0, "CDF\x02", "a NetCDF file", to_tiff},
    {0, "SIMPLE  =", "a FITS file", to_tiff},
    {0, "\x89HDF\r\n", "an HDF5 or NetCDF file", to_npy},
    {0, "MATLAB 5.0 MAT", "a MATLAB file", to_npy},
    {0, "MATLAB 7.3 MAT", "a MATLAB file", to_npy},
    {128, "DICM\x02\0"sv, "a DICOM file", to_nifti},
    {0, "ObjectType = Image", "a MetaImage volume", to_nifti},
    {208, "MAP \x44", "an MRC volume", to_npy},
    {0, "ZISRAWFILE", "a Zeiss CZI stack", to_stack},
    {0, "\xDA\xCE\xBE\x0A", "a Nikon ND2 stack", to_stack},
    {0, "\0\0\x27\x0A"sv, "a shapefile", to_cells},
    {68, "GPKG\0"sv, "a GeoPackage",
     "use `gdal_translate` or `gdal_rasterize` to make a TIFF of it"},
    {0, "fLaC\0"sv, "a FLAC recording", to_samples},
    {0, "OggS\0"sv, "an Ogg recording", to_samples},
    {0, "ID3\x03", "an MP3 recording", to_samples},
    {0, "ID3\x04", "an MP3 recording", to_samples},
    {0, "*rmv\0"sv, replay, from_replay},
    {0, "RawVF_Version", replay, from_replay},
    {257, "ustar\0"sv, "a tar archive", "unpack it first"},
    {257, "ustar  \0"sv, "a tar archive", "unpack it first"},
    {0, "ARROW1\0"sv, "an Arrow or Feather table", to_npy},
    {0, "PAR1\x15", "a Parquet table", to_npy},
    {0, "\x80\x04\x95", "a Python pickle", to_npy},
    {0, "\x80\x05\x95", "a Python pickle", to_npy},
    {0, "\xD0\xCF\x11\xE0", "an Excel 97 workbook", "save the sheet as CSV"},
    {0, "\x1F\x8B", "compressed with gzip", "unpack it first, or pipe it in from `zcat`"},
    {4, "1AY&SY", "compressed with bzip2", "unpack it first, or pipe it in from `bzcat`"},
    {0, "\xFD\x37zXZ", "compressed with xz", "unpack it first, or pipe it in from `xzcat`"},
    {0, "\x28\xB5\x2F\xFD", "compressed with zstd",
     "unpack it first, or pipe it in from `zstdcat`"},
    {0, "version https://git-lfs", "a Git LFS pointer", "get the real file with `git lfs pull`"},
};

[[noreturn]] void fail_foreign(std::string_view name, std::string_view advice) {
  throw Error(fmt::format("this is {}, which gridsolve does not read; {}", name, advice));
}

/// JSON may give its keys in any order, so the kind shows in the words that it holds.
void refuse_foreign_json(std::string_view start) {
  const std::size_t first = start.find_first_not_of(" \t\r\n\x1E\xEF\xBB\xBF");
  if (first == std::string_view::npos || start[first] != '{') return;
  const auto holds = [start](std::string_view word) { return start.find(word) != start.npos; };
  if (holds("\"zarr_format\"") || holds("\"zarr_consolidated_format\"")) fail_for_zarr();
  if (holds("\"Feature") || holds("\"features\"") || holds("\"coordinates\"")) {
    fail_foreign("a GeoJSON drawing", to_cells);
  }
}

}  // namespace

void refuse_foreign(std::string_view start, std::string_view wrapping) {
  for (const ForeignKind& kind : foreign_kinds) {
    if (has_at(start, kind.offset, kind.bytes)) {
      fail_foreign(std::string(kind.name).append(wrapping), kind.advice);
    }
  }
  if ((start.starts_with("RIF") || start.starts_with("RF64")) && has_at(start, 8, "WAVE")) {
    fail_foreign(std::string("a WAV recording").append(wrapping), to_samples);
  }
  refuse_foreign_json(start);
}

void refuse_foreign(Input& input) {
  refuse_foreign(input.peek(sniffed_bytes).substr(0, sniffed_bytes), "");
  // Most kinds of replay start with no fixed bytes.
  for (const std::string_view extension : {".avf", ".evf", ".mvf", ".rmv", ".rawvf"}) {
    if (has_extension(input.path(), extension)) fail_foreign(replay, from_replay);
  }
}

bool is_zarr_part(std::string_view path) {
  while (path.ends_with('/')) path.remove_suffix(1);
  return has_extension(path, ".zarr") || path.ends_with(".zarray") || path.ends_with("zarr.json");
}

void fail_for_zarr() {
  fail_foreign("a Zarr array",
               "write it with numpy.save, or use gridsolve.dask.distance_map in Python");
}

}  // namespace gridsolve::io
