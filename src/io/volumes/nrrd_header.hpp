#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/arrays/stored_array.hpp"
#include "io/volumes/scan.hpp"

namespace gridsolve::io {

inline constexpr std::string_view nrrd_kind = "NRRD";

struct NrrdHeader {
  enum class Encoding { raw, gzip, text };

  SampleCoding sample;
  Encoding encoding = Encoding::raw;
  std::vector<StoredAxis> axes;
  /// Nothing if the file states no size for its cells.
  std::optional<ScanAxes> scan;
  /// Empty if the cells follow the header.
  std::string data_file;
  std::uint64_t lines_before = 0;
  /// Nothing if the cells are the file's last bytes.
  std::optional<std::uint64_t> bytes_before;
};

/// Reads up to the first cell. Throws `LineError` or `Error`.
[[nodiscard]] NrrdHeader read_nrrd_header(InputBytes& source);

}  // namespace gridsolve::io
