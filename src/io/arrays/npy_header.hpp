#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "io/raster/bytes.hpp"
#include "io/raster/raster.hpp"

namespace gridsolve::io {

inline constexpr std::string_view npy_kind = "NumPy";
inline constexpr std::string_view npy_magic = "\x93NUMPY";

struct NpyHeader {
  SampleCoding sample;
  bool is_fortran_order = false;
  std::vector<std::uint64_t> shape;
};

/// Reads up to the first value. Throws `Error`, also for a dtype that is no real number.
[[nodiscard]] NpyHeader read_npy_header(ByteSource& source);

}  // namespace gridsolve::io
