#include "io/images/tiff/tiff_library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "gridsolve/error.hpp"
#include "platform/shared_library.hpp"

namespace gridsolve::io {
namespace {

thread_local TiffComplaints complaints;

std::string message_of(const char* format, va_list arguments) {
  char text[256];
  std::vsnprintf(text, sizeof(text), format, arguments);
  std::string message = text;
  std::replace(message.begin(), message.end(), '\n', ' ');
  // Many messages start with the file's name, which is empty here.
  return message.substr(std::min(message.find_first_not_of(": "), message.size()));
}

void note_error(const char* /*module*/, const char* format, va_list arguments) {
  if (complaints.first_error.empty()) complaints.first_error = message_of(format, arguments);
}

// Most warnings are about tags that libtiff does not know, such as GeoTIFF's.
void note_warning(const char* module, const char* format, va_list arguments) {
  constexpr std::string_view signs_of_loss[] = {"IO error",   "Premature",       "Corrupt JPEG",
                                                "Discarding", "length mismatch", "StripThing"};
  if (!complaints.first_loss.empty()) return;
  const std::string message = message_of(format, arguments);
  if (message.find("extraneous bytes") != std::string::npos) return;
  const std::string report = message + (module != nullptr ? module : "");
  for (const std::string_view sign : signs_of_loss) {
    if (report.find(sign) != std::string::npos) complaints.first_loss = message;
  }
}

#ifdef __EMSCRIPTEN__
// The page's module has libtiff linked in.
#define GRIDSOLVE_FIND(name) name
#else
void* late_function(const char* name) {
  try {
    static const platform::SharedLibrary library(GRIDSOLVE_TIFF_NAME, GRIDSOLVE_TIFF_FOLDER);
    return library.function(name);
  } catch (const std::runtime_error& cause) {
    throw Error(fmt::format("TIFF files need the library {}; install libtiff ({})",
                            GRIDSOLVE_TIFF_NAME, cause.what()));
  }
}

#define GRIDSOLVE_FIND(name) reinterpret_cast<decltype(&(name))>(late_function(#name))
#endif

TiffLibrary load() {
  GRIDSOLVE_FIND(TIFFSetErrorHandler)(note_error);
  GRIDSOLVE_FIND(TIFFSetWarningHandler)(note_warning);
  return {.open = GRIDSOLVE_FIND(TIFFClientOpen),
          .clean_up = GRIDSOLVE_FIND(TIFFCleanup),
          .write_directory = GRIDSOLVE_FIND(TIFFWriteDirectory),
          .read_directory = GRIDSOLVE_FIND(TIFFReadDirectory),
          .is_last_directory = GRIDSOLVE_FIND(TIFFLastDirectory),
          .directory_offset = GRIDSOLVE_FIND(TIFFCurrentDirOffset),
          .go_to_directory = GRIDSOLVE_FIND(TIFFSetSubDirectory),
          .get_field = GRIDSOLVE_FIND(TIFFGetField),
          .get_field_or_default = GRIDSOLVE_FIND(TIFFGetFieldDefaulted),
          .set_field = GRIDSOLVE_FIND(TIFFSetField),
          .find_field = GRIDSOLVE_FIND(TIFFFindField),
          .field_type = GRIDSOLVE_FIND(TIFFFieldDataType),
          .field_has_count = GRIDSOLVE_FIND(TIFFFieldPassCount),
          .field_read_count = GRIDSOLVE_FIND(TIFFFieldReadCount),
          .add_fields = GRIDSOLVE_FIND(TIFFMergeFieldInfo),
          .is_tiled = GRIDSOLVE_FIND(TIFFIsTiled),
          .has_codec = GRIDSOLVE_FIND(TIFFIsCODECConfigured),
          .block_offset = GRIDSOLVE_FIND(TIFFGetStrileOffset),
          .block_bytes = GRIDSOLVE_FIND(TIFFGetStrileByteCount),
          .read_strip = GRIDSOLVE_FIND(TIFFReadEncodedStrip),
          .read_tile = GRIDSOLVE_FIND(TIFFReadEncodedTile),
          .read_row = GRIDSOLVE_FIND(TIFFReadScanline),
          .write_row = GRIDSOLVE_FIND(TIFFWriteScanline)};
}

}  // namespace

const TiffLibrary& libtiff() {
  static const TiffLibrary library = load();
  return library;
}

TiffComplaints take_tiff_complaints() {
  return std::exchange(complaints, {});
}

}  // namespace gridsolve::io
