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

/// Converts to whichever function pointer it is assigned to.
struct Symbol {
  void* address;

  template <class Function>
  operator Function*() const {
    return reinterpret_cast<Function*>(address);
  }
};

TiffLibrary load() {
  const platform::SharedLibrary library(GRIDSOLVE_TIFF_NAME, GRIDSOLVE_TIFF_FOLDER);
  const auto find = [&](const char* name) { return Symbol{library.function(name)}; };
  const decltype(&TIFFSetErrorHandler) set_error_handler = find("TIFFSetErrorHandler");
  const decltype(&TIFFSetWarningHandler) set_warning_handler = find("TIFFSetWarningHandler");
  set_error_handler(note_error);
  set_warning_handler(note_warning);
  return {.open = find("TIFFClientOpen"),
          .clean_up = find("TIFFCleanup"),
          .write_directory = find("TIFFWriteDirectory"),
          .read_directory = find("TIFFReadDirectory"),
          .is_last_directory = find("TIFFLastDirectory"),
          .directory_offset = find("TIFFCurrentDirOffset"),
          .go_to_directory = find("TIFFSetSubDirectory"),
          .get_field = find("TIFFGetField"),
          .get_field_or_default = find("TIFFGetFieldDefaulted"),
          .set_field = find("TIFFSetField"),
          .find_field = find("TIFFFindField"),
          .field_type = find("TIFFFieldDataType"),
          .field_has_count = find("TIFFFieldPassCount"),
          .field_read_count = find("TIFFFieldReadCount"),
          .add_fields = find("TIFFMergeFieldInfo"),
          .is_tiled = find("TIFFIsTiled"),
          .has_codec = find("TIFFIsCODECConfigured"),
          .block_offset = find("TIFFGetStrileOffset"),
          .block_bytes = find("TIFFGetStrileByteCount"),
          .read_strip = find("TIFFReadEncodedStrip"),
          .read_tile = find("TIFFReadEncodedTile"),
          .read_row = find("TIFFReadScanline"),
          .write_row = find("TIFFWriteScanline")};
}

}  // namespace

const TiffLibrary& libtiff() {
  try {
    static const TiffLibrary library = load();
    return library;
  } catch (const std::runtime_error& cause) {
    throw Error(fmt::format("TIFF files need the library {}; install libtiff ({})",
                            GRIDSOLVE_TIFF_NAME, cause.what()));
  }
}

TiffComplaints take_tiff_complaints() {
  return std::exchange(complaints, {});
}

}  // namespace gridsolve::io
