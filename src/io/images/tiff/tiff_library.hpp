#pragma once

#include <tiffio.h>

#include <string>

namespace gridsolve::io {

/// libtiff's functions. It needs many other libraries, whose loading would slow every start of the
/// command, so it is loaded when the first TIFF is met.
struct TiffLibrary {
  decltype(&TIFFClientOpen) open;
  decltype(&TIFFCleanup) clean_up;
  decltype(&TIFFWriteDirectory) write_directory;
  decltype(&TIFFReadDirectory) read_directory;
  decltype(&TIFFLastDirectory) is_last_directory;
  decltype(&TIFFCurrentDirOffset) directory_offset;
  decltype(&TIFFSetSubDirectory) go_to_directory;
  decltype(&TIFFGetField) get_field;
  decltype(&TIFFGetFieldDefaulted) get_field_or_default;
  decltype(&TIFFSetField) set_field;
  decltype(&TIFFFindField) find_field;
  decltype(&TIFFFieldDataType) field_type;
  decltype(&TIFFFieldPassCount) field_has_count;
  decltype(&TIFFFieldReadCount) field_read_count;
  decltype(&TIFFMergeFieldInfo) add_fields;
  decltype(&TIFFIsTiled) is_tiled;
  decltype(&TIFFIsCODECConfigured) has_codec;
  decltype(&TIFFGetStrileOffset) block_offset;
  decltype(&TIFFGetStrileByteCount) block_bytes;
  decltype(&TIFFReadEncodedStrip) read_strip;
  decltype(&TIFFReadEncodedTile) read_tile;
  decltype(&TIFFReadScanline) read_row;
  decltype(&TIFFWriteScanline) write_row;
};

/// Throws `Error` if the library cannot be loaded.
[[nodiscard]] const TiffLibrary& libtiff();

/// What libtiff has reported on one thread.
struct TiffComplaints {
  std::string first_error;
  /// The first warning that data was dropped or invented.
  std::string first_loss;
};

/// Those since the last call.
TiffComplaints take_tiff_complaints();

}  // namespace gridsolve::io
