#include "io/images/exif.hpp"

#include <algorithm>
#include <cstdint>
#include <string>

#include "io/raster/bytes.hpp"

namespace gridsolve::io {

bool exif_turns_picture(std::string_view exif) {
  constexpr std::string_view signature("Exif\0\0", 6);
  // The rest is laid out as a TIFF. Whatever lies past its end reads as 0.
  const std::string_view tiff = exif.substr(exif.starts_with(signature) ? signature.size() : 0);
  if (!tiff.starts_with("II") && !tiff.starts_with("MM")) return false;
  const auto number = [tiff](std::uint64_t offset, std::size_t size) -> std::uint64_t {
    if (offset + size > tiff.size()) return 0;
    std::string bytes(tiff.substr(offset, size));
    if (tiff.starts_with("MM")) std::reverse(bytes.begin(), bytes.end());
    return little_endian(bytes, 0, size);
  };
  constexpr std::uint64_t orientation_tag = 274;
  constexpr std::uint64_t entry_size = 12;
  constexpr std::uint64_t value_in_entry = 8;
  const std::uint64_t directory = number(4, 4);
  for (std::uint64_t index = 0; index < number(directory, 2); ++index) {
    const std::uint64_t entry = directory + 2 + index * entry_size;
    if (number(entry, 2) == orientation_tag) return number(entry + value_in_entry, 2) > 1;
  }
  return false;
}

void warn_of_turned_picture(Doubts& doubts) {
  doubts.warn(
      "turned",
      "this picture asks viewers to turn or flip it, but rows and columns count as they are "
      "stored");
}

}  // namespace gridsolve::io
