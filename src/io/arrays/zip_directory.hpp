#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "io/input.hpp"

namespace gridsolve::io {

inline constexpr std::string_view zip_kind = ".npz or zip";

struct ZipMember {
  enum Method : std::uint16_t { stored = 0, deflated = 8 };

  std::string name;
  std::uint16_t method = stored;
  bool is_encrypted = false;
  std::uint32_t checksum = 0;
  std::uint64_t size = 0;
  std::uint64_t packed_size = 0;
  std::uint64_t header_offset = 0;
};

/// The members of a zip or zip64 archive. Throws `Error`.
[[nodiscard]] std::vector<ZipMember> read_zip_directory(Input& input);

/// Where a member's packed bytes start. Throws `Error` unless all of them lie in the file.
[[nodiscard]] std::uint64_t zip_data_offset(Input& input, const ZipMember& member);

}  // namespace gridsolve::io
