#include "io/format.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/foreign.hpp"
#include "io/text/encoding.hpp"
#include "io/text/lines.hpp"
#include "io/text/quote.hpp"

#ifndef __EMSCRIPTEN__
#include "io/arrays/inflated_bytes.hpp"
#endif

namespace gridsolve::io {
namespace {

using namespace std::string_view_literals;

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
    {"nifti", Format::nifti},
    {"nii", Format::nifti, false},
    {"nrrd", Format::nrrd},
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
    {"\xFF\xD8\xFF", Format::jpeg}, {"GIF89a", Format::gif},     {"NRRD000", Format::nrrd},
};

bool is_space(char character) {
  return std::isspace(static_cast<unsigned char>(character)) != 0;
}

// "BM" could start a table's title, but no text has the zeros of a BMP header's length.
bool is_bmp(std::string_view start) {
  constexpr std::size_t header_length_high_bytes = 16;
  return start.starts_with("BM") && has_at(start, header_length_high_bytes, "\0\0"sv);
}

// Version 1 ends its header with its name, and version 2 starts with it. "ni" has its cells apart.
bool is_nifti(std::string_view start) {
  return has_at(start, 344, "n+1\0"sv) || has_at(start, 344, "ni1\0"sv) ||
         has_at(start, 4, "n+2\0"sv) || has_at(start, 4, "ni2\0"sv);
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

bool has_extension(std::string_view path, std::string_view extension) {
  return path.size() >= extension.size() &&
         equal_ignoring_case(path.substr(path.size() - extension.size()), extension);
}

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

std::optional<Format> format_by_signature(Input& input) {
  const std::string_view start = input.peek(sniffed_bytes).substr(0, sniffed_bytes);
  for (const Signature& signature : signatures) {
    if (start.starts_with(signature.bytes)) return signature.format;
  }
  if (is_bmp(start)) return Format::bmp;
  if (is_netpbm(start)) return Format::netpbm;
  if (is_nifti(start)) return Format::nifti;
  return std::nullopt;
}

Format detect_format(Input& input, std::optional<Format> from) {
  if (!from) from = format_by_signature(input);
  if (from) return *from;
  const std::string_view start = input.peek(sniffed_bytes).substr(0, sniffed_bytes);
#ifndef __EMSCRIPTEN__
  if (start.starts_with(gzip_magic)) {
    const std::string inside = gzip_start(start, sniffed_bytes);
    if (is_nifti(inside) || has_extension(input.path(), ".nii.gz")) return Format::nifti;
    refuse_foreign(inside, ", compressed with gzip");
  }
#endif
  refuse_foreign(input);
  if (!start.empty() && !looks_like_text(start)) {
    // One that is cut off in its header lacks its name.
    if (has_extension(input.path(), ".nii")) return Format::nifti;
    throw Error(
        fmt::format("this is neither text nor a known format; the formats are {}", format_names()));
  }
  return detect_text_format(start);
}

}  // namespace gridsolve::io
