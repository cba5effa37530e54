#include "io/format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "io/text/encoding.hpp"
#include "io/text/quote.hpp"

namespace gridsolve::io {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t sniffed_bytes = 4096;

struct FormatName {
  std::string_view name;
  Format format;
  bool is_listed = true;
};

constexpr FormatName names[] = {
    {"contest", Format::contest},
    {"csv", Format::table},
    {"tsv", Format::table, false},
    {"table", Format::table, false},
    {"npy", Format::npy},
    {"npz", Format::npz},
    {"png", Format::png},
    {"tiff", Format::tiff},
    {"tif", Format::tiff, false},
    {"geotiff", Format::tiff, false},
    {"netpbm", Format::netpbm},
    {"pnm", Format::netpbm, false},
    {"pbm", Format::netpbm, false},
    {"pgm", Format::netpbm, false},
    {"ppm", Format::netpbm, false},
    {"jpeg", Format::jpeg},
    {"jpg", Format::jpeg, false},
    {"bmp", Format::bmp},
    {"gif", Format::gif},
    {"ros", Format::ros},
    {"yaml", Format::ros, false},
    {"movingai", Format::moving_ai},
    {"map", Format::moving_ai, false},
};

struct Signature {
  std::string_view bytes;
  Format format;
};

constexpr Signature signatures[] = {
    {"\x89PNG", Format::png},       {"II*\0"sv, Format::tiff},   {"MM\0*"sv, Format::tiff},
    {"II+\0"sv, Format::tiff},      {"MM\0+"sv, Format::tiff},   {"\x93NUMPY", Format::npy},
    {"PK\x03\x04", Format::npz},    {"PK\x05\x06", Format::npz}, {"GIF87a", Format::gif},
    {"\xFF\xD8\xFF", Format::jpeg}, {"GIF89a", Format::gif},
};

struct ForeignKind {
  std::size_t offset;
  std::string_view bytes;
  std::string_view name;
  std::string_view advice;
};

constexpr std::string_view to_png = "convert it to PNG, for example with `magick IN out.png`";
constexpr std::string_view to_tiff =
    "convert it to TIFF, for example with `gdal_translate IN out.tif`";
constexpr std::string_view to_npy = "load it in Python and write one 2-D array with numpy.save";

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
    {128, "DICM\x02\0"sv, "a DICOM file", to_npy},
    {344, "n+1\0"sv, "a NIfTI volume", to_npy},
    {0, "NRRD000", "an NRRD volume", to_npy},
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

bool has_at(std::string_view start, std::size_t offset, std::string_view bytes) {
  return start.size() >= offset && start.substr(offset).starts_with(bytes);
}

bool is_space(char character) {
  return std::isspace(static_cast<unsigned char>(character)) != 0;
}

// "BM" could start a table's title, but no text has the zeros of a BMP header's length.
bool is_bmp(std::string_view start) {
  constexpr std::size_t header_length_high_bytes = 16;
  return start.starts_with("BM") && has_at(start, header_length_high_bytes, "\0\0"sv);
}

// A table may have columns named P1 P2 P3, so the size, a comment or a PAM keyword must follow.
bool is_netpbm(std::string_view start) {
  if (start.size() < 3 || start[0] != 'P' || (!is_space(start[2]) && start[2] != '#')) return false;
  if (start[1] == '7') return start.find("WIDTH") != std::string_view::npos;
  if ("123456fF"sv.find(start[1]) == std::string_view::npos) return false;
  const std::size_t next = start.find_first_not_of(" \t\r\n", 2);
  return next == std::string_view::npos || start[next] == '#' ||
         std::isdigit(static_cast<unsigned char>(start[next])) != 0;
}

// Looks for `word` at the start of a line, or after the quotes and braces of YAML's other styles.
bool has_key(std::string_view text, std::string_view word, std::string_view followers) {
  for (std::size_t at = text.find(word); at != std::string_view::npos;
       at = text.find(word, at + 1)) {
    const std::size_t next = text.find_first_not_of("\"'", at + word.size());
    if ((at == 0 || "\n\r \t{\"'"sv.find(text[at - 1]) != std::string_view::npos) &&
        next != std::string_view::npos && followers.find(text[next]) != std::string_view::npos) {
      return true;
    }
  }
  return false;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return lower;
}

Format detect_text_format(std::string_view start) {
  std::string storage;
  const std::string_view decoded = decode_text(start, storage);
  // Maps and Netpbm files have one of these letters, and contest input need not wait for more.
  if (decoded.find_first_of("iIP") == std::string_view::npos) return Format::text;
  const std::string text = lower_case(decoded);
  if (has_key(text, "image", ":") &&
      (has_key(text, "resolution", ":") || has_key(text, "origin", ":") ||
       has_key(text, "free_thresh", ":"))) {
    return Format::ros;
  }
  if (has_key(text, "type", " \t") && has_key(text, "height", " \t") &&
      has_key(text, "width", " \t") && has_key(text, "map", " \t\r\n")) {
    return Format::moving_ai;
  }
  return is_netpbm(decoded) && !is_utf16(start) ? Format::netpbm : Format::text;
}

}  // namespace

Format format_named(std::string_view name) {
  const std::string lower = lower_case(name);
  for (const FormatName& known : names) {
    if (known.name == lower) return known.format;
  }
  throw Error(fmt::format("{} is not one of: {}", quote(name), format_names()));
}

std::string format_names() {
  std::string list;
  for (const FormatName& known : names) {
    if (known.is_listed) list.append(list.empty() ? "" : ", ").append(known.name);
  }
  return list;
}

Format detect_format(Input& input, std::optional<Format> from) {
  if (from) return *from;
  const std::string_view start = input.peek(sniffed_bytes).substr(0, sniffed_bytes);
  for (const Signature& signature : signatures) {
    if (start.starts_with(signature.bytes)) return signature.format;
  }
  if (is_bmp(start)) return Format::bmp;
  if (is_netpbm(start)) return Format::netpbm;
  for (const ForeignKind& kind : foreign_kinds) {
    if (has_at(start, kind.offset, kind.bytes)) {
      throw Error(
          fmt::format("this is {}, which gridsolve does not read; {}", kind.name, kind.advice));
    }
  }
  if (!start.empty() && !looks_like_text(start)) {
    throw Error(
        fmt::format("this is neither text nor a known format; the formats are {}", format_names()));
  }
  return detect_text_format(start);
}

}  // namespace gridsolve::io
